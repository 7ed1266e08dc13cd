cmake_minimum_required(VERSION 3.22)
project(Lowbit VERSION 1.0.0 DESCRIPTION "A Sudoku workbench" LANGUAGES CXX)

option(LOWBIT_TESTS "Build the tests and benchmarks" ON)
option(LOWBIT_STRICT "Treat strict compiler warnings in the source as errors" OFF)
set(LOWBIT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options($<$<PLATFORM_ID:Linux>:-fPIC>) # One setting, as precompiled headers need.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.2 REQUIRED COMPONENTS Core Widgets)
find_package(Threads REQUIRED)

if(LOWBIT_SANITIZE)
    add_compile_options(-fsanitize=${LOWBIT_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${LOWBIT_SANITIZE})
endif()

include(resources/cmake/Rooms.cmake)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(resources)
add_subdirectory(app)
if(LOWBIT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
