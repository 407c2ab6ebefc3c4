find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cheeger_cli ${sources})
target_link_libraries(cheeger_cli PRIVATE cheeger::io cheeger::spectral CLI11::CLI11)
target_compile_definitions(cheeger_cli PRIVATE CHEEGER_VERSION="${PROJECT_VERSION}")

# The light commands share one unit, and so their template instantiations. Unoptimised, all do.
set_target_properties(cheeger_cli PROPERTIES OUTPUT_NAME cheeger UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  set_source_files_properties(command_line.cpp input.cpp ncp.cpp spectrum.cpp tree.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endif()

# Loading the shared C++ runtime takes longer than profiling a small graph's whiskers.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static-libstdc++ CHEEGER_HAS_STATIC_RUNTIME)
  if(CHEEGER_HAS_STATIC_RUNTIME)
    target_link_options(cheeger_cli PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()
