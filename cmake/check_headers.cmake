# Compiles each public header alone, from a generated source that includes nothing else.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
     ${PROJECT_SOURCE_DIR}/include/*.hpp)

add_library(headers_alone OBJECT)
target_link_libraries(headers_alone PRIVATE ${all_parts})
target_compile_options(headers_alone PRIVATE -O0)
foreach(header IN LISTS headers)
  set(source ${PROJECT_BINARY_DIR}/headers_alone/${header}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "#include <${header}>\n")
  target_sources(headers_alone PRIVATE ${source})
endforeach()
