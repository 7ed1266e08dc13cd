find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(test_support STATIC support/drawn_photos.cpp support/proof_checker.cpp support/puzzles.cpp)
target_link_libraries(test_support PUBLIC core_course Qt6::Test)
target_compile_definitions(test_support INTERFACE "LOWBIT_COMPILER=\"${CMAKE_CXX_COMPILER}\"")
target_compile_definitions(test_support PRIVATE "LOWBIT_FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}/fixtures\"")
target_compile_definitions(test_support PUBLIC LOWBIT_HAS_VISION=$<TARGET_EXISTS:core_vision>)
lowbit_qt_code(test_support)
add_library(window_support STATIC support/window_fixture.cpp)
target_link_libraries(window_support PUBLIC test_support ui_window)
lowbit_qt_code(window_support)
lowbit_moc(window_support ${CMAKE_CURRENT_SOURCE_DIR}/support/window_fixture.h)

# The test of the judge's suite runs thousands of faulty solvers, so they are optimised in every build.
add_library(mutants STATIC support/mutant_solver.cpp support/mutant_styles.cpp support/mutants.cpp)
target_link_libraries(mutants PUBLIC core_board)
lowbit_warnings(mutants)
target_compile_options(mutants PRIVATE -O2 -Wno-sign-conversion) # Like students, they index with int.

add_library(test_main OBJECT support/test_main.cpp)
target_link_libraries(test_main PUBLIC test_support)
lowbit_qt_code(test_main)

# lowbit_tests(FOLDER library...)
# Builds the folder's test classes into one program, FOLDER_tests. CTest runs each class on its own,
# under the name of its file and with the folder as its label.
function(lowbit_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT TARGET Qt6::DBus)
        list(FILTER sources EXCLUDE REGEX /desktop_test.cpp$)
    endif()
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
    lowbit_qt_code(${folder}_tests)
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;DBUS_SESSION_BUS_ADDRESS=disabled:")
    endforeach()
endfunction()

lowbit_tests(core core_library mutants)
lowbit_tests(app)
lowbit_tests(playback ui_playback)
lowbit_tests(ui window_support)

add_executable(crash_victim tools/crash_victim.cpp)
target_link_libraries(crash_victim PRIVATE ui_window Qt6::Test)
lowbit_qt_code(crash_victim)
add_dependencies(ui_tests crash_victim)

# Each benchmark is a program of its own.
add_custom_target(benchmarks)
add_dependencies(benchmarks lowbit lowbit-cli)
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    if(name MATCHES "^(strategy|judge|watch|boards)_bench$")
        target_link_libraries(${name} PRIVATE test_support)
    else()
        target_link_libraries(${name} PRIVATE window_support)
    endif()
    lowbit_qt_code(${name})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    add_dependencies(benchmarks ${name})
endforeach()

# For clang-tidy alone, which spends its time in Qt's headers: the benchmarks as one unit, in which
# each program's `main` gets another name.
if(LOWBIT_STRICT)
    add_library(bench_lint OBJECT EXCLUDE_FROM_ALL ${sources})
    set_target_properties(bench_lint PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_UNIQUE_ID main)
    target_link_libraries(bench_lint PRIVATE window_support)
    lowbit_qt_code(bench_lint)
endif()

# The solver that the judge is tried on.
add_executable(student solvers/student.cpp)
if(LOWBIT_SANITIZE) # This program crashes on purpose, and a sanitizer would catch the crash.
    target_compile_options(student PRIVATE -fno-sanitize=all)
    target_link_options(student PRIVATE -fno-sanitize=all)
endif()
target_compile_definitions(test_support PUBLIC "LOWBIT_STUDENT=\"$<TARGET_FILE:student>\"")
add_dependencies(test_support student)

add_executable(technique_pictures EXCLUDE_FROM_ALL tools/technique_pictures.cpp)
target_link_libraries(technique_pictures PRIVATE ui_play)
lowbit_qt_code(technique_pictures)
# The plain loop is optimised as much as the search that it is measured against.
target_compile_options(strategy_bench PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
set_target_properties(strategy_bench PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
foreach(name core_tests app_tests ui_tests)
    add_dependencies(${name} lowbit-cli) # And with it the plugin that reads pictures.
endforeach()
if(LOWBIT_SANITIZE)
    target_compile_definitions(test_support PUBLIC LOWBIT_SANITIZED)
endif()

# With Clang: -DLOWBIT_SANITIZE=address,undefined,fuzzer-no-link
if(LOWBIT_SANITIZE MATCHES fuzzer)
    add_executable(reader_fuzzer fuzz/reader_fuzzer.cpp)
    target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(reader_fuzzer OBJECT fuzz/reader_fuzzer.cpp) # Compiled, so that it cannot rot.
endif()
target_link_libraries(reader_fuzzer PRIVATE core_formats)

# The examples of the manual's page about the library.
add_subdirectory(library)
