find_package(doctest REQUIRED)
include(doctest)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC ${all_parts} doctest::doctest)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_main PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  CHEEGER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  CHEEGER_PROGRAM="$<TARGET_FILE:cheeger_cli>")

# Files that are compiled together share their template instantiations.
file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(cheeger_tests ${sources})
set_target_properties(cheeger_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_link_libraries(cheeger_tests PRIVATE test_main)
add_dependencies(cheeger_tests cheeger_cli)

# Cases too large to run unoptimised or under the sanitizers.
file(GLOB sources CONFIGURE_DEPENDS large/*.cpp)
add_executable(cheeger_large_tests ${sources})
set_target_properties(cheeger_large_tests PROPERTIES UNITY_BUILD ON)
target_compile_options(cheeger_large_tests PRIVATE -O2 -fno-sanitize=all)
target_link_libraries(cheeger_large_tests PRIVATE test_main)

# doctest passes when a name selects no case, so that is made a failure here.
foreach(program IN ITEMS cheeger_tests cheeger_large_tests)
  doctest_discover_tests(${program} ADD_LABELS 0 PROPERTIES
    TIMEOUT 300
    SKIP_REGULAR_EXPRESSION "SKIPPED:"
    FAIL_REGULAR_EXPRESSION "cases: +0 ")
endforeach()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_subdirectory(fuzz)
endif()
