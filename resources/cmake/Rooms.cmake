# A room is a folder of sources that builds into one library: core/board becomes core_board.

function(lowbit_warnings target)
    if(LOWBIT_STRICT)
        target_compile_options(${target} PRIVATE
            -Werror -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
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

# lowbit_room(FOLDER [WIDGETS] [ON room...] [LINK library...])
#
# A room may include headers only from the rooms that it stands ON, directly or not. Those must be
# declared first, so the arrows cannot form a cycle.
function(lowbit_room folder)
    cmake_parse_arguments(PARSE_ARGV 1 room "WIDGETS" "" "ON;LINK")
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    string(REPLACE "/" "_" target ${path})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)

    set(visible ${target})
    foreach(below IN LISTS room_ON)
        get_target_property(inherited ${below} LOWBIT_VISIBLE_ROOMS)
        list(APPEND visible ${inherited})
    endforeach()
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"[a-z]+/[a-z_]+/")
        foreach(line IN LISTS includes)
            string(REGEX REPLACE "^#include \"([a-z]+)/([a-z_]+)/.*" "\\1_\\2" used "${line}")
            if(NOT used IN_LIST visible)
                message(FATAL_ERROR "${source} includes from ${used}, which ${target} is not ON")
            endif()
        endforeach()
    endforeach()

    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES LOWBIT_VISIBLE_ROOMS "${visible}")
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(${target} PUBLIC ${room_ON} ${room_LINK})
    if(room_WIDGETS)
        lowbit_qt_code(${target})
    endif()
    lowbit_warnings(${target})
endfunction()
