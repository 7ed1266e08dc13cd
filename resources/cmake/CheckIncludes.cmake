# Usage: cmake -DFOLDER=path -DALLOWED=core_board,core_search -P CheckIncludes.cmake
# Fails if a file of the folder includes a header from any other module.

cmake_minimum_required(VERSION 3.22)
string(REPLACE "," ";" allowed ${ALLOWED})
file(GLOB sources ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \"[a-z]+/[a-z_]+/")
    foreach(line IN LISTS includes)
        string(REGEX REPLACE "^#include \"([a-z]+)/([a-z_]+)/.*" "\\1_\\2" used "${line}")
        if(NOT used IN_LIST allowed)
            message(FATAL_ERROR "error: ${source} includes from ${used}, which its module does not use")
        endif()
    endforeach()
endforeach()
