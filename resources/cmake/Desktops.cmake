# What the window's program needs to be at home on Windows and macOS.

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)

if(WIN32)
    enable_language(RC)
    # On its own, since the resource compiler does not take the flags of C++ code.
    add_library(windows_icon OBJECT ${packaging}/lowbit.rc)
    target_include_directories(windows_icon PRIVATE ${icons})
    target_link_libraries(lowbit PRIVATE windows_icon)
    # Qt renames `main` with a macro here, which the shared precompiled header has not seen.
    set_target_properties(lowbit PROPERTIES WIN32_EXECUTABLE ON DISABLE_PRECOMPILE_HEADERS ON)
elseif(APPLE)
    set(LOWBIT_BUNDLE_ID org.example.lowbit CACHE STRING "The bundle's identifier, under a domain of whoever ships it")
    target_sources(lowbit PRIVATE ${icons}/lowbit.icns)
    set_source_files_properties(${icons}/lowbit.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(lowbit PROPERTIES
        OUTPUT_NAME Lowbit
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${packaging}/Info.plist.in
        MACOSX_BUNDLE_GUI_IDENTIFIER ${LOWBIT_BUNDLE_ID}
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})

    # The program is in Contents/MacOS, so its ../lib/lowbit is inside the bundle.
    if(TARGET core_vision)
        set(plugins $<TARGET_BUNDLE_CONTENT_DIR:lowbit>/lib/lowbit)
        set_property(TARGET lowbit APPEND PROPERTY LINK_DEPENDS $<TARGET_FILE:core_vision>)
        add_custom_command(TARGET lowbit POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -E make_directory ${plugins}
            COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:core_vision> ${plugins})
    endif()
endif()
