find_package(CLI11 REQUIRED)

# All but main is compiled once, and linked with and without MPI. The commands of a unit share their
# template instantiations. The longest unit comes first, so that two cores end together.
set(analyses destination.cpp fiedler.cpp merge.cpp ncp.cpp profile_output.cpp tree.cpp)
file(GLOB others CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM others main.cpp ${analyses})
add_library(cheeger_commands OBJECT ${analyses} ${others})
target_link_libraries(cheeger_commands PUBLIC cheeger::io cheeger_engines CLI11::CLI11)
set_target_properties(cheeger_commands PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${analyses} ${others} PROPERTIES UNITY_GROUP commands)
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  set_source_files_properties(${analyses} PROPERTIES UNITY_GROUP analyses)
  # The parser is not worth optimising much.
  set_source_files_properties(command_line.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endif()

add_executable(cheeger_cli main.cpp)
target_link_libraries(cheeger_cli PRIVATE cheeger_commands)
set_target_properties(cheeger_cli PROPERTIES OUTPUT_NAME cheeger)

if(TARGET cheeger::mpi)
  add_executable(cheeger_cli_mpi mpi/main.cpp)
  target_link_libraries(cheeger_cli_mpi PRIVATE cheeger_commands cheeger::mpi)
  set_target_properties(cheeger_cli_mpi PROPERTIES OUTPUT_NAME cheeger-mpi)
  add_dependencies(cheeger_cli cheeger_cli_mpi)
endif()

# Loading the shared C++ runtime takes longer than profiling a small graph's whiskers.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static-libstdc++ CHEEGER_HAS_STATIC_RUNTIME)
  if(CHEEGER_HAS_STATIC_RUNTIME)
    target_link_options(cheeger_cli PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()
