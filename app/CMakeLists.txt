lowbit_module(cli USES core_listing core_wording LINK Threads::Threads)

add_executable(lowbit-cli cli_main.cpp)
target_link_libraries(lowbit-cli PRIVATE app_cli)

add_executable(lowbit window_main.cpp)
target_link_libraries(lowbit PRIVATE ui_window)
lowbit_qt_code(lowbit)
include(${PROJECT_SOURCE_DIR}/resources/cmake/Desktops.cmake)

# lowbit and lowbit-cli look for the supervisor by a path relative to their own folder. So it goes
# into libexec/lowbit both in the build folder and in an installation.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(supervisor supervisor_main.cpp)
    set_target_properties(supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/lowbit)
    lowbit_warnings(supervisor)
    add_dependencies(core_judge supervisor)
    install(TARGETS supervisor DESTINATION libexec/lowbit)
endif()

foreach(program lowbit lowbit-cli)
    target_compile_definitions(${program} PRIVATE LOWBIT_VERSION="${PROJECT_VERSION}")
    lowbit_warnings(${program})
    if(TARGET core_vision)
        add_dependencies(${program} core_vision)
    endif()
endforeach()
