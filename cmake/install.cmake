# Installs the headers, the files for find_package and pkg-config, and the program if it is built.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/cheeger)

install(DIRECTORY include/cheeger TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/cheeger RENAME copyright)
if(TARGET cheeger_cli)
  install(TARGETS cheeger_cli)
endif()
if(TARGET cheeger_cli_mpi)
  install(TARGETS cheeger_cli_mpi COMPONENT mpi)
endif()

install(TARGETS cheeger EXPORT cheeger-core INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT cheeger-core NAMESPACE cheeger:: DESTINATION ${package_dir})
foreach(part IN LISTS cheeger_parts)
  install(TARGETS cheeger_${part} EXPORT cheeger-${part})
  install(EXPORT cheeger-${part} NAMESPACE cheeger:: DESTINATION ${package_dir})
endforeach()
write_basic_package_version_file(cheeger-config-version.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES cmake/cheeger-config.cmake cmake/parts.cmake
              ${PROJECT_BINARY_DIR}/cheeger-config-version.cmake DESTINATION ${package_dir})

# The path is relative, so that an unpacked tarball works wherever it lies.
file(RELATIVE_PATH path_to_headers
     ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(name IN ITEMS cheeger cheeger-io)
  configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
  set(CPACK_GENERATOR TGZ DEB)
  # The packages leave out cheeger-mpi, which would tie them to one MPI.
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};cheeger;Unspecified;/")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The cheeger authors")
  set(CPACK_PACKAGE_DESCRIPTION
      "A header-only C++20 library and a program for community profiles and Girvan-Newman trees.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION science)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "zlib1g-dev, nlohmann-json3-dev, libpugixml-dev")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libeigen3-dev, libspectra-dev, libboost-graph-dev, libmetis-dev, libopenmpi-dev")
  include(CPack)
endif()
