# Compiles each public header alone, from a generated source that includes nothing else. Linking
# those with one more source, which includes them all, finds any definition that is not inline.
set(root ${PROJECT_SOURCE_DIR}/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*.hpp)

# Most of the time would go to standard headers. So a header starts from the first of these sets,
# precompiled, that it includes in full anyway. That cannot hide an #include that it lacks.
set(containers algorithm array charconv iterator span stdexcept string vector)
set(threads ${containers} atomic functional mutex)
set(files ${containers} filesystem fstream functional memory numeric optional variant)
set(sets files threads containers nothing)

foreach(header IN LISTS headers)
  file(STRINGS ${root}/${header} lines REGEX "^#include <")
  list(TRANSFORM lines REPLACE "^#include <([^>]*)>.*" "\\1" OUTPUT_VARIABLE includes_${header})
endforeach()

function(choose_set header result)
  set(pending ${header})
  set(reached "")
  while(pending)
    list(POP_BACK pending next)
    if(NOT next IN_LIST reached)
      list(APPEND reached ${next})
      list(APPEND pending ${includes_${next}})
    endif()
  endwhile()
  foreach(name IN LISTS sets)
    set(${result} ${name} PARENT_SCOPE)
    set(lacking ${${name}})
    list(REMOVE_ITEM lacking ${reached})
    if(NOT lacking)
      return()
    endif()
  endforeach()
endfunction()

add_compile_options(-O0 -g0)
link_libraries(${all_parts})

# all.hpp is the slowest, and has nothing before it here, so it needs no source of its own.
list(REMOVE_ITEM headers cheeger/all.hpp)
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n" OUTPUT_VARIABLE lines)
string(CONCAT every_header "#include <cheeger/all.hpp>\n" ${lines})
file(CONFIGURE OUTPUT main.cpp CONTENT "${every_header}int main() {}\n")
add_executable(headers_alone ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)

foreach(name IN LISTS sets)
  add_library(headers_after_${name} OBJECT)
  list(TRANSFORM ${name} REPLACE ".+" "<\\0>" OUTPUT_VARIABLE precompiled)
  target_precompile_headers(headers_after_${name} PRIVATE ${precompiled})
  target_link_libraries(headers_alone PRIVATE headers_after_${name})
endforeach()

foreach(header IN LISTS headers)
  choose_set(${header} name)
  file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(headers_after_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
endforeach()
