# A module is a folder of sources that builds into one library: core/board becomes core_board.

function(lowbit_warnings target)
    if(LOWBIT_STRICT)
        target_compile_options(${target} PRIVATE
            -Werror -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
            # GCC's optimiser raises this one wrongly, inside std::optional.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
            # Clang 19 raises these inside GCC 12's std::stable_sort, and between a unit's files.
            "$<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations;-Wno-shadow>")
    endif()
endfunction()

# Code that spends its time inside Qt shares one precompiled header and is optimised lightly,
# which makes the first build several times faster.
function(lowbit_qt_code target)
    if(NOT TARGET qt_headers)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/qt_headers.cpp CONTENT "")
        add_library(qt_headers OBJECT ${PROJECT_BINARY_DIR}/qt_headers.cpp)
        target_precompile_headers(qt_headers PRIVATE
            <QtCore> <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton>
            <QTableView> <QtEvents> <random>)
        lowbit_qt_code(qt_headers)
    endif()
    target_link_libraries(${target} PUBLIC Qt6::Widgets)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    if(NOT target STREQUAL qt_headers)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        target_precompile_headers(${target} REUSE_FROM qt_headers)
    endif()
endfunction()

# lowbit_module(FOLDER [WIDGETS | PLUGIN] [USES module...] [LINK library...])
#
# A module may include headers only from the modules that it USES, directly or not. Those must be
# declared first, so the arrows cannot form a cycle. CheckIncludes.cmake holds it to that, in every
# build in which one of its files has changed.
#
# A PLUGIN is loaded at run time, from ../lib/lowbit beside the programs, here and once installed.
function(lowbit_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 module "WIDGETS;PLUGIN" "" "USES;LINK")
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    string(REPLACE "/" "_" target ${path})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)

    set(visible ${target})
    foreach(below IN LISTS module_USES)
        get_target_property(inherited ${below} LOWBIT_VISIBLE_MODULES)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    list(JOIN visible "," allowed)
    set(check ${PROJECT_SOURCE_DIR}/resources/cmake/CheckIncludes.cmake)
    add_custom_command(OUTPUT ${target}.checked DEPENDS ${sources} ${check} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${path} -DALLOWED=${allowed} -P ${check}
        COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
        COMMENT "Checking the includes of ${path}")

    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${target}.checked)
    if(module_PLUGIN)
        add_library(${target} MODULE ${sources})
        set_target_properties(${target} PROPERTIES AUTOMOC ON PREFIX "" OUTPUT_NAME ${folder}
                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/lowbit)
        install(TARGETS ${target} DESTINATION lib/lowbit)
    else()
        add_library(${target} STATIC ${sources})
    endif()
    set_target_properties(${target} PROPERTIES LOWBIT_VISIBLE_MODULES "${visible}")
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(${target} PUBLIC ${module_USES} ${module_LINK})
    if(module_WIDGETS)
        lowbit_qt_code(${target})
    endif()
    lowbit_warnings(${target})
endfunction()
