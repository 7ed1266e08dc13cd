# Usage: cmake -DPROGRAM=path -DEXPECTED=path -P CompareOutput.cmake
# Fails unless the program succeeds and prints exactly the text of the expected file.

cmake_minimum_required(VERSION 3.22)
execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ ${EXPECTED} expected)
if(NOT printed STREQUAL expected)
    message("The manual shows:\n${expected}\nThe example printed:\n${printed}")
    message(FATAL_ERROR "The output differs.")
endif()
