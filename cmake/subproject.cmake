# What keeps cheeger from changing a project that adds it as a subdirectory. Variables and imported
# targets end with our directory, but the cache is shared: a library that we found would be the
# answer to the host's own later search.

macro(cheeger_remember_cache)
  get_property(host_entries DIRECTORY PROPERTY CACHE_VARIABLES)
  foreach(entry IN LISTS host_entries)
    set("host_value_${entry}" "$CACHE{${entry}}")
  endforeach()
endmacro()

function(cheeger_restore_cache)
  get_property(entries DIRECTORY PROPERTY CACHE_VARIABLES)
  foreach(entry IN LISTS entries)
    if(NOT entry IN_LIST host_entries)
      unset("${entry}" CACHE)
    elseif(NOT "$CACHE{${entry}}" STREQUAL "${host_value_${entry}}")
      set_property(CACHE "${entry}" PROPERTY VALUE "${host_value_${entry}}")
    endif()
  endforeach()
endfunction()

# If the host's top directory has its own target for the library by its end, the part links that.
# One program must not mix two Eigens.
function(cheeger_prefer_host_library part library)
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
                            CALL cheeger_link_host_library ${part} ${library})")
endfunction()

function(cheeger_link_host_library part library)
  cheeger_has_library(${library} host_has_it)
  if(host_has_it)
    get_target_property(linked ${part} INTERFACE_LINK_LIBRARIES)
    list(REMOVE_ITEM linked "$<BUILD_INTERFACE:${library}>")
    set_property(TARGET ${part} PROPERTY INTERFACE_LINK_LIBRARIES "")
    # Called from the host's directory, this looks the name up there. It goes first, since Spectra
    # brings the Eigen that we found.
    target_link_libraries(${part} INTERFACE $<BUILD_INTERFACE:${library}>)
    set_property(TARGET ${part} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${linked}")
  endif()
endfunction()
