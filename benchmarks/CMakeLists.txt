find_package(benchmark REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/peers.cmake)

add_library(benchmark_main OBJECT support/main.cpp support/networks.cpp support/ratio_table.cpp)
target_include_directories(benchmark_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(benchmark_main PUBLIC ${all_parts} benchmark::benchmark peers)

file(GLOB sources CONFIGURE_DEPENDS *_benchmark.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE benchmark_main)
endforeach()

add_subdirectory(suite)
