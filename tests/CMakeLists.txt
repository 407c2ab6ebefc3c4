find_package(doctest REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC cheeger::cheeger doctest::doctest)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(cheeger_tests ${sources})
target_link_libraries(cheeger_tests PRIVATE test_main)
add_test(NAME library COMMAND cheeger_tests)
