lowbit_module(cli USES ui_listing ui_wording LINK Threads::Threads)

add_executable(lowbit-cli cli_main.cpp)
target_link_libraries(lowbit-cli PRIVATE app_cli)

add_executable(lowbit WIN32 window_main.cpp)
target_link_libraries(lowbit PRIVATE ui_window)
lowbit_qt_code(lowbit)

foreach(program lowbit lowbit-cli)
    target_compile_definitions(${program} PRIVATE LOWBIT_VERSION="${PROJECT_VERSION}")
    lowbit_warnings(${program})
endforeach()
