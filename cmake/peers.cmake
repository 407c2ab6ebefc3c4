# The target `peers`: the libraries that the benchmarks time beside us. Each is optional, and
# defines CHEEGER_HAVE_<NAME> when it is found. CHEEGER_MISSING_PEERS names the others.
set(CHEEGER_PEERS "" CACHE PATH "A conda-forge environment that holds igraph and networkit")

add_library(peers INTERFACE)
set(missing_peers "")

# Straight to the linker, or CMake warns that a conda environment has its own zlib and libgomp.
function(link_peer library)
  cmake_path(GET library PARENT_PATH folder)
  target_link_libraries(peers INTERFACE "-Wl,'${library}',-rpath,'${folder}'")
endfunction()

function(add_peer name)
  cmake_parse_arguments(PARSE_ARGV 1 peer "" "HEADER;LIBRARY" "SEARCH")
  find_path(include_dir ${peer_HEADER} ${peer_SEARCH} NO_CACHE)
  if(peer_LIBRARY)
    find_library(library ${peer_LIBRARY} ${peer_SEARCH} NO_CACHE)
  endif()
  if(include_dir AND (library OR NOT peer_LIBRARY))
    string(MAKE_C_IDENTIFIER "CHEEGER_HAVE_${name}" macro)
    string(TOUPPER ${macro} macro)
    target_compile_definitions(peers INTERFACE ${macro})
    target_include_directories(peers SYSTEM INTERFACE ${include_dir})
    if(peer_SEARCH)
      link_peer(${library})
    else()
      target_link_libraries(peers INTERFACE ${library})
    endif()
  else()
    message(STATUS "Skipping the peer ${name}: it is not installed")
    set(missing_peers ${missing_peers} ${name} PARENT_SCOPE)
  endif()
endfunction()

add_peer(Boost HEADER boost/graph/push_relabel_max_flow.hpp)
add_peer(METIS HEADER metis.h LIBRARY metis)

if(CHEEGER_PEERS)
  # NetworKit is packaged for Python, with its C++ library inside.
  file(GLOB python_packages ${CHEEGER_PEERS}/lib/python3.*/site-packages)
  add_peer(igraph HEADER igraph.h LIBRARY igraph
           SEARCH PATHS ${CHEEGER_PEERS} PATH_SUFFIXES include/igraph lib NO_DEFAULT_PATH)
  add_peer(NetworKit HEADER networkit/graph/Graph.hpp LIBRARY networkit
           SEARCH PATHS ${python_packages} PATH_SUFFIXES include NO_DEFAULT_PATH)
  # Both were built against a newer C++ runtime than the system's.
  if(EXISTS ${CHEEGER_PEERS}/lib/libstdc++.so)
    link_peer(${CHEEGER_PEERS}/lib/libstdc++.so)
  endif()
  if(NOT NetworKit IN_LIST missing_peers)
    find_package(OpenMP REQUIRED)
    target_link_libraries(peers INTERFACE OpenMP::OpenMP_CXX)
  endif()
else()
  message(STATUS "Skipping the peers igraph and NetworKit: CHEEGER_PEERS is not set")
  list(APPEND missing_peers igraph NetworKit)
endif()

if(missing_peers)
  list(JOIN missing_peers ", " missing_peers)
  target_compile_definitions(peers INTERFACE CHEEGER_MISSING_PEERS="${missing_peers}")
endif()
