include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS lowbit lowbit-cli BUNDLE DESTINATION Applications)
if(NOT WIN32 AND NOT APPLE)
    install(FILES resources/icons/lowbit.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES resources/packaging/lowbit.desktop DESTINATION ${data}/applications)
    install(FILES resources/packaging/lowbit.xml DESTINATION ${data}/mime/packages)
endif()
install(FILES resources/packaging/lowbit.6 resources/packaging/lowbit-cli.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY resources/manual DESTINATION ${data}/doc/lowbit)

# The core as a CMake package. Whatever is installed here has to keep working in every release.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/lowbit)
install(FILES core/lowbit.h DESTINATION ${headers})
foreach(header board/cancel board/cell board/digit board/grid board/unit engine/engine
               search/candidate_counts search/search)
    get_filename_component(module ${header} DIRECTORY)
    install(FILES core/${header}.h DESTINATION ${headers}/core/${module})
endforeach()

add_library(core INTERFACE)
target_link_libraries(core INTERFACE core_engine core_search)
target_compile_features(core INTERFACE cxx_std_20)
set_target_properties(core_board core_engine core_search PROPERTIES PREFIX liblowbit_)
install(TARGETS core core_board core_engine core_search EXPORT Lowbit INCLUDES DESTINATION ${headers})
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Lowbit)
install(EXPORT Lowbit NAMESPACE Lowbit:: FILE LowbitConfig.cmake DESTINATION ${package})
write_basic_package_version_file(LowbitConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/LowbitConfigVersion.cmake DESTINATION ${package})

set(CPACK_PACKAGE_NAME lowbit)
set(CPACK_PACKAGE_CONTACT "The Lowbit maintainers <lowbit@example.org>"
    CACHE STRING "Who packs it. Debian wants an address, and this one reaches nobody.")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sudoku workbench and lab for learning backtracking")
set(CPACK_PACKAGE_DESCRIPTION
    "Type a puzzle in and watch a backtracking search solve it, find a\nmistyped clue, play with hints, or rate and print a collection.")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/resources/cmake/DebianDocuments.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland") # Loaded at run time, so not found by linking.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, qt6-image-formats-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
include(CPack)

# Unlike `package`, this builds no tests. Told of Make, CPack would build them after all.
add_custom_target(deb COMMAND ${CMAKE_CPACK_COMMAND} -G DEB -D CPACK_CMAKE_GENERATOR=Ninja VERBATIM)
add_dependencies(deb lowbit lowbit-cli)
