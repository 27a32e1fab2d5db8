# What is installed beside the programs, and the Debian package of it all.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps DESTINATION ${CMAKE_INSTALL_DATADIR}/carom)
install(FILES ../map.schema.json ../extended-export.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/carom)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/carom)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/carom)
if(CAROM_EDITOR)
    install(FILES carom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ../icons/carom.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
# The pages are made by running the programs.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(man)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Carom project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D collision sandbox and map editor for authoritative game servers")
set(CPACK_PACKAGE_DESCRIPTION "\
Draw platforms, obstacles and balls, step and rewind to see why they collide,
and export the JSON that a Go server loads. This package holds the editor, the
command line, a test server, sample maps, the library that games link, and a
Go package for servers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(CAROM_EDITOR)
    # What the editor loads as it runs, which dpkg-shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-translations-l10n, fonts-inter, fonts-wqy-microhei | fonts-noto-cjk, hicolor-icon-theme")
    # Debian 13, with Qt 6.8, has moved the SVG plugin out of libqt6svg6.
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins | libqt6svg6 (<< 6.5)")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
endif()
include(CPack)
