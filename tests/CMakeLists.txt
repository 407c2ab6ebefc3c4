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
    SKIP_RETURN_CODE 77
    FAIL_REGULAR_EXPRESSION "cases: +0 "
    ${ARGN})
endfunction()

# Each unit instantiates anew the templates that it uses, so there are only two, with few in common.
file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  # Too much work to run unoptimised.
  file(GLOB large_sources CONFIGURE_DEPENDS large/*.cpp)
  list(APPEND sources ${large_sources})
endif()
add_executable(cheeger_tests ${sources})
set_target_properties(cheeger_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP algorithms)
list(FILTER sources INCLUDE REGEX "/(cli|generators|graph|io|support)/[^/]+$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP inputs)
target_link_libraries(cheeger_tests PRIVATE test_main cheeger_engines)
add_test_cases(cheeger_tests)

add_test(NAME "a skip does not hide a failure"
         COMMAND sh -c [["$0" --no-skip --test-case='skips and then fails'; test $? = 1]]
                 $<TARGET_FILE:cheeger_tests>)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  add_subdirectory(fuzz)
  add_subdirectory(threads)
else()
  add_test(NAME "the program runs out of memory with one line, and changes no file"
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/out_of_memory $<TARGET_FILE:cheeger_cli>)
endif()
