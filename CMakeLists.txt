cmake_minimum_required(VERSION 3.22)
project(Lowbit VERSION 1.0.0 DESCRIPTION "A Sudoku workbench" LANGUAGES CXX)

option(LOWBIT_TESTS "Build the tests and benchmarks" ON)
option(LOWBIT_SCAN "Read photos and screenshots, if OpenCV is found" ON)
option(LOWBIT_STRICT "Treat strict compiler warnings in the source as errors" OFF)
set(LOWBIT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
    message(FATAL_ERROR "The engine needs the vector extensions of GCC or Clang. Choose Qt's MinGW kit.")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # One setting for libraries and programs, as a shared precompiled header needs.
    add_compile_options(-fPIC -fno-semantic-interposition)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj) # A folder as one unit can have more than 32,767 sections.
endif()
if(APPLE)
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # Qt is in no folder that the system searches.
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus Svg LinguistTools)
if(NOT TARGET Qt6::Svg OR NOT TARGET Qt6::lrelease)
    message(WARNING "Qt SVG or Qt's Linguist tools are missing: no SVG export, or no translations.")
endif()
find_package(Threads REQUIRED)

if(LOWBIT_SANITIZE)
    add_compile_options(-fsanitize=${LOWBIT_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${LOWBIT_SANITIZE})
endif()

include(resources/cmake/Modules.cmake)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(resources)
add_subdirectory(app)
include(resources/cmake/Install.cmake)
if(LOWBIT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
