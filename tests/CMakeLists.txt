find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(test_support STATIC support/drawn_photos.cpp support/proof_checker.cpp support/puzzles.cpp)
target_link_libraries(test_support PUBLIC ui_listing ui_wording Qt6::Test)
target_compile_definitions(test_support INTERFACE "LOWBIT_COMPILER=\"${CMAKE_CXX_COMPILER}\"")
target_compile_definitions(test_support PRIVATE "LOWBIT_FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}/fixtures\"")
target_compile_definitions(test_support PUBLIC LOWBIT_HAS_VISION=$<TARGET_EXISTS:core_vision>)
lowbit_qt_code(test_support)
add_library(window_support STATIC support/window_fixture.cpp)
target_link_libraries(window_support PUBLIC test_support ui_window)
lowbit_qt_code(window_support)

add_custom_target(benchmarks)
add_dependencies(benchmarks lowbit lowbit-cli)

# Each file of a folder is one program. A test's label is its folder.
foreach(folder core app ui bench)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT TARGET Qt6::DBus)
        list(FILTER sources EXCLUDE REGEX /desktop_test.cpp$)
    endif()
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        lowbit_qt_code(${name})
        if(folder MATCHES "ui|bench" AND NOT name STREQUAL strategy_bench)
            target_link_libraries(${name} PRIVATE window_support)
        else()
            target_link_libraries(${name} PRIVATE test_support)
        endif()
        if(folder STREQUAL bench)
            set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
            add_dependencies(benchmarks ${name})
        else()
            add_test(NAME ${name} COMMAND ${name})
            set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600
                                 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;DBUS_SESSION_BUS_ADDRESS=disabled:")
        endif()
    endforeach()

    # For clang-tidy alone, which spends its time in Qt's headers: the folder as one unit, in which
    # each program's `main` gets another name.
    if(LOWBIT_STRICT)
        add_library(${folder}_lint OBJECT EXCLUDE_FROM_ALL ${sources})
        set_target_properties(${folder}_lint PROPERTIES UNITY_BUILD ON UNITY_BUILD_UNIQUE_ID main)
        target_link_libraries(${folder}_lint PRIVATE window_support)
        lowbit_qt_code(${folder}_lint)
    endif()
endforeach()

# Without Qt, as a user of the installed package would build it. .ci/package does just that.
add_executable(released_api promises/released_api.cpp)
target_include_directories(released_api PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(released_api PRIVATE core)
add_test(NAME released_api COMMAND released_api)
set_tests_properties(released_api PROPERTIES LABELS promises TIMEOUT 600)

# The solver that the judge is tried on.
add_executable(student solvers/student.cpp)
target_compile_definitions(test_support PUBLIC "LOWBIT_STUDENT=\"$<TARGET_FILE:student>\"")
add_dependencies(test_support student)

add_executable(technique_pictures EXCLUDE_FROM_ALL tools/technique_pictures.cpp)
target_link_libraries(technique_pictures PRIVATE ui_play)
lowbit_qt_code(technique_pictures)
# The plain loop is optimised as much as the search that it is measured against.
target_compile_options(strategy_bench PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
set_target_properties(strategy_bench PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
foreach(name arrival_test cli_files_test cli_test damaged_picture_test monkey_test photo_test pipe_test proof_test scan_test)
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
