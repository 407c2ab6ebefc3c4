# Somebody else's project, which gets cheeger in the way that WAY names. `run` builds it.
cmake_minimum_required(VERSION 3.24)
project(consumer LANGUAGES CXX)

if(WAY STREQUAL "package")
  find_package(cheeger 0.1 REQUIRED COMPONENTS ${COMPONENTS})
elseif(WAY STREQUAL "git")
  include(FetchContent)
  FetchContent_Declare(cheeger GIT_REPOSITORY ${FROM} GIT_TAG main)
  FetchContent_MakeAvailable(cheeger)
else()
  add_subdirectory(${FROM} cheeger)
endif()

add_executable(consumer ${SOURCE})
list(TRANSFORM COMPONENTS PREPEND cheeger::)
target_link_libraries(consumer PRIVATE cheeger::cheeger ${COMPONENTS})
