find_package(doctest REQUIRED)
include(doctest)

add_library(test_settings INTERFACE)
target_link_libraries(test_settings INTERFACE ${all_parts} doctest::doctest)
target_include_directories(test_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_settings INTERFACE
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  CHEEGER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  CHEEGER_PROGRAM="$<TARGET_FILE:cheeger_cli>")

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC test_settings)

# add_test_cases(PROGRAM [PROPERTY VALUE...])
# doctest passes when a name selects no case, so that is made a failure here.
function(add_test_cases program)
  doctest_discover_tests(${program} ADD_LABELS 0 PROPERTIES
    TIMEOUT 300
    SKIP_REGULAR_EXPRESSION "SKIPPED:"
    FAIL_REGULAR_EXPRESSION "cases: +0 "
    ${ARGN})
endfunction()

# Each unit instantiates anew the templates that it uses, so there are only two, with few in common.
file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(cheeger_tests ${sources})
set_target_properties(cheeger_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP algorithms)
list(FILTER sources INCLUDE REGEX "/(cli|generators|graph|io|support)/[^/]+$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP inputs)
target_link_libraries(cheeger_tests PRIVATE test_main)
add_test_cases(cheeger_tests)

# Cases too large to run unoptimised or under the sanitizers.
file(GLOB sources CONFIGURE_DEPENDS large/*.cpp)
add_executable(cheeger_large_tests ${sources})
set_target_properties(cheeger_large_tests PROPERTIES UNITY_BUILD ON)
target_compile_options(cheeger_large_tests PRIVATE -O2 -fno-sanitize=all)
target_link_libraries(cheeger_large_tests PRIVATE test_main)
add_test_cases(cheeger_large_tests)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_subdirectory(fuzz)
  add_subdirectory(threads)
endif()
