# Tests the examples of the manual's library.md. Each ```cpp block of the page is a whole program,
# and the ```text block after it is what the program must print.
#
# In Lowbit's own build the examples link to the library of that build. This folder is also a project
# of its own, which .ci/package builds against the installed library.
cmake_minimum_required(VERSION 3.22)
if(NOT TARGET Lowbit::core)
    project(LowbitExamples CXX)
    find_package(Lowbit 1 REQUIRED)
    enable_testing()
endif()

set(resources ${CMAKE_CURRENT_SOURCE_DIR}/../../resources)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
             ${resources}/manual/library.md ${resources}/example/CMakeLists.txt)
file(READ ${resources}/manual/library.md page)

# Stores the page's next block of this language in `result`, and cuts the page off after that block.
function(take_block language result)
    if(NOT page MATCHES "```${language}\n([^`]*)```(.*)")
        message(FATAL_ERROR "library.md lacks a ```${language} block.")
    endif()
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    set(page "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()

# .ci/package builds resources/example, and so tests the CMakeLists.txt that the page shows.
take_block(cmake shown)
file(READ ${resources}/example/CMakeLists.txt tested)
if(NOT shown STREQUAL tested)
    message(FATAL_ERROR "library.md must show resources/example/CMakeLists.txt exactly.")
endif()

add_custom_target(library_tests)
set(number 0)
while(number EQUAL 0 OR page MATCHES "```cpp")
    math(EXPR number "${number} + 1")
    set(name library_example_${number})
    take_block(cpp code)
    take_block(text output)
    # Unlike file(WRITE), this leaves an unchanged file alone, so that it is not compiled again.
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@code@" @ONLY)
    file(CONFIGURE OUTPUT ${name}.txt CONTENT "@output@" @ONLY)

    add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE Lowbit::core)
    if(COMMAND lowbit_warnings)
        lowbit_warnings(${name})
    endif()
    add_dependencies(library_tests ${name})
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${name}>
             -DEXPECTED=${CMAKE_CURRENT_BINARY_DIR}/${name}.txt
             -P ${CMAKE_CURRENT_SOURCE_DIR}/CompareOutput.cmake)
    set_tests_properties(${name} PROPERTIES LABELS library TIMEOUT 120)
endwhile()
