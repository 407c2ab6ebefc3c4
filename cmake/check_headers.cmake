# Compiles each public header alone, from a generated source that includes nothing else. Linking
# those with one more source, which includes them all, finds any definition that is not inline.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
     ${PROJECT_SOURCE_DIR}/include/*.hpp)

add_executable(headers_alone)
target_link_libraries(headers_alone PRIVATE ${all_parts})
target_compile_options(headers_alone PRIVATE -O0 -g0 -fno-sanitize=all)
set(every_header "")
foreach(header IN LISTS headers)
  set(source ${PROJECT_BINARY_DIR}/headers_alone/${header}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "#include <${header}>\n")
  target_sources(headers_alone PRIVATE ${source})
  string(APPEND every_header "#include <${header}>\n")
endforeach()
set(source ${PROJECT_BINARY_DIR}/headers_alone/main.cpp)
file(CONFIGURE OUTPUT ${source} CONTENT "${every_header}int main() {}\n")
target_sources(headers_alone PRIVATE ${source})

# Most of the time goes to the standard headers. Precompiling them hides one that we forgot to
# include, so only one of the two compilers may do it.
if(CHEEGER_PRECOMPILE_STANDARD_HEADERS)
  set(standard algorithm array atomic bit charconv chrono cmath condition_variable filesystem
      fstream functional map memory mutex numeric optional ranges span sstream string thread
      unordered_map variant vector)
  list(TRANSFORM standard REPLACE ".+" "<\\0>")
  target_precompile_headers(headers_alone PRIVATE ${standard})
endif()
