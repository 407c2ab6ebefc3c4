# Gathers all code into a few units for clang-tidy, which would otherwise spend most of its time
# on reading the same templates again for each file. They are never built. They make up the whole
# compilation database, so a file that is linted alone borrows their flags.
add_library(lint_units OBJECT EXCLUDE_FROM_ALL)
set_target_properties(lint_units PROPERTIES EXPORT_COMPILE_COMMANDS ON)
target_link_libraries(lint_units PRIVATE test_main benchmark_main)
target_include_directories(lint_units PRIVATE $<TARGET_PROPERTY:cheeger_cli,INCLUDE_DIRECTORIES>)
target_compile_definitions(lint_units PRIVATE $<TARGET_PROPERTY:cheeger_cli,COMPILE_DEFINITIONS>)
# A renamed main may end without a return. The real builds keep this warning.
target_compile_options(lint_units PRIVATE -Wno-return-type)
# This clang blames callers for what libstdc++ 12's stable_sort uses. The real builds keep it too.
target_compile_options(lint_units PRIVATE -Wno-deprecated-declarations)

# NetworKit includes omp.h. Debian lets only one version of clang have its own, so take the
# compiler's, without the one attribute of GCC's that clang cannot read.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=include
                OUTPUT_VARIABLE compiler_headers OUTPUT_STRIP_TRAILING_WHITESPACE)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/openmp/omp.h CONTENT
     "#define __malloc__(release)\n#include \"${compiler_headers}/omp.h\"\n#undef __malloc__\n")
target_include_directories(lint_units SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/openmp)

file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/units)

function(add_lint_unit name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  list(REMOVE_ITEM files ${PROJECT_SOURCE_DIR}/tests/main.cpp)
  set(text "// NOLINTBEGIN\n")
  set(count 0)
  foreach(file IN LISTS files)
    # Programs can share a unit once each main has a name of its own.
    math(EXPR count "${count} + 1")
    string(APPEND text "#define main main_${count}\n#include \"${file}\"\n#undef main\n")
  endforeach()
  string(APPEND text "// NOLINTEND\n")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/units/${name}.cpp CONTENT "${text}" @ONLY)
  target_sources(lint_units PRIVATE ${PROJECT_BINARY_DIR}/units/${name}.cpp)
endfunction()

# They start in the order of their names, so the slowest comes first.
add_lint_unit(1_library_and_tests include/*.hpp tests/*.hpp tests/*.cpp)
add_lint_unit(2_examples examples/*.hpp examples/*.cpp)
add_lint_unit(3_benchmarks benchmarks/*.cpp)
