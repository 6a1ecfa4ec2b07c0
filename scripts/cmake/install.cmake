# What `cmake --install` and CPack give. No path is built in, so the result can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ttt)
install(TARGETS ttt_library EXPORT ttt-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_BINARY_DIR}/include/ttt.h TYPE INCLUDE)
install(EXPORT ttt-targets NAMESPACE ttt:: DESTINATION ${package_folder})
write_basic_package_version_file(ttt-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/ttt-config.cmake ${PROJECT_BINARY_DIR}/ttt-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_headers ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" pkgconfig_to_prefix "${pkgconfig_to_prefix}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/ttt.pc.in ttt.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ttt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT TTT_PROGRAM)
  return()
endif()

install(TARGETS ttt)
# As they lie in the source, so that the links between them hold.
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY players/examples DESTINATION ${CMAKE_INSTALL_DOCDIR}/players
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

# The program writes these from its table of options, so they cannot fall out of step with it.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT ttt.1 COMMAND ttt --man-page > ttt.1 DEPENDS ttt)
  add_custom_command(OUTPUT ttt.bash COMMAND ttt --bash-completion > ttt.bash DEPENDS ttt)
  add_custom_target(manual ALL DEPENDS ttt.1 ttt.bash)
  install(FILES ${PROJECT_BINARY_DIR}/ttt.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/ttt.bash RENAME ttt
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ttt authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Play against the computer, rank a class's own programs, see the game that
beats each one, and solve boards of up to 8x8.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, gnuplot-nox | gnuplot, graphviz")
include(CPack)
