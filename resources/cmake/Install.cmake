include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The programs and their documents.
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS lowbit lowbit-cli BUNDLE DESTINATION Applications)
if(NOT WIN32 AND NOT APPLE)
    install(FILES resources/icons/lowbit.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES resources/packaging/lowbit.desktop DESTINATION ${data}/applications)
    install(FILES resources/packaging/org.example.lowbit.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES resources/packaging/lowbit.xml DESTINATION ${data}/mime/packages)
endif()
install(FILES resources/packaging/lowbit.6 resources/packaging/lowbit-cli.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY resources/manual DESTINATION ${data}/doc/lowbit)

# The library, as a CMake package. `cmake --install build --component library` installs only this.
get_target_property(direct_modules core INTERFACE_LINK_LIBRARIES)
set(modules "")
foreach(module IN LISTS direct_modules)
    get_target_property(used ${module} LOWBIT_VISIBLE_MODULES)
    list(APPEND modules ${used})
endforeach()
list(REMOVE_DUPLICATES modules)
foreach(module IN LISTS modules)
    get_target_property(links ${module} LINK_LIBRARIES)
    if(links MATCHES "Qt")
        message(FATAL_ERROR "${module} is part of the installed library, so it must not link to Qt.")
    endif()
endforeach()

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/lowbit)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Lowbit)
set_target_properties(${modules} PROPERTIES PREFIX liblowbit_)
install(TARGETS core ${modules} EXPORT LowbitTargets COMPONENT library INCLUDES DESTINATION ${headers})
install(CODE "include([[${CMAKE_CURRENT_LIST_DIR}/InstallHeaders.cmake]])
              lowbit_install_headers([[${PROJECT_SOURCE_DIR}]] [[${headers}]])" COMPONENT library)
install(EXPORT LowbitTargets NAMESPACE Lowbit:: DESTINATION ${package} COMPONENT library)
write_basic_package_version_file(LowbitConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES resources/cmake/LowbitConfig.cmake ${PROJECT_BINARY_DIR}/LowbitConfigVersion.cmake
        DESTINATION ${package} COMPONENT library)

# The Debian package.
set(CPACK_PACKAGE_NAME lowbit)
set(CPACK_PACKAGE_CONTACT "The Lowbit maintainers <lowbit@example.org>"
    CACHE STRING "The maintainer of the package. Debian requires an address; the default is a placeholder.")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sudoku workbench and lab for learning backtracking")
set(CPACK_PACKAGE_DESCRIPTION
    "Type a puzzle in and watch a backtracking search solve it, find a\nmistyped clue, play with hints, or rate and print a collection.")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/resources/cmake/DebianDocuments.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these plugins at run time, so CPack cannot find them from what the programs link to.
# The plugins for SVG icons are part of libqt6svg6 in Debian 12, and a package of their own in Debian 13.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.8)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, g++, python3, default-jdk-headless, nodejs")
include(CPack)

# Unlike the `package` target, `deb` does not build the tests. With Make, CPack would first build
# everything, so it is told that the generator is Ninja.
add_custom_target(deb COMMAND ${CMAKE_CPACK_COMMAND} -G DEB -D CPACK_CMAKE_GENERATOR=Ninja VERBATIM)
add_dependencies(deb lowbit lowbit-cli)

# The programs do not use every module of the library, but whoever installs them installs it too.
add_dependencies(lowbit-cli ${modules})
