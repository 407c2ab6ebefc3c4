cmake_minimum_required(VERSION 3.21)
project(cheeger VERSION 0.1.0 DESCRIPTION "The community structure of networks" LANGUAGES CXX)

option(CHEEGER_BUILD_EXAMPLES "Build the examples and the cheeger program" ${PROJECT_IS_TOP_LEVEL})
option(CHEEGER_BUILD_TESTS "Build the tests" OFF)
option(CHEEGER_BUILD_BENCHMARKS "Build the benchmarks" OFF)

find_package(Threads REQUIRED)
add_library(cheeger INTERFACE)
add_library(cheeger::cheeger ALIAS cheeger)
target_include_directories(cheeger INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(cheeger INTERFACE cxx_std_20)
target_link_libraries(cheeger INTERFACE Threads::Threads)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
endif()

if(CHEEGER_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
