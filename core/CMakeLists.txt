lowbit_module(board)
lowbit_module(search USES core_board)
lowbit_module(engine USES core_board LINK Threads::Threads)
# The engine's vector code is written by hand, and the compiler's own vectorising only slows it down.
# The three files define the same names for different widths, so they cannot share a unity build.
set(paths engine/path_portable.cpp engine/path_avx2.cpp engine/path_avx512.cpp)
set_source_files_properties(${paths} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    set_property(SOURCE ${paths} PROPERTY COMPILE_OPTIONS -fno-tree-vectorize -fno-tree-slp-vectorize -O2)
endif()
# GCC for Windows keeps AVX values on a stack that it aligns to only 16 bytes (GCC bug 54412).
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move LOWBIT_HAS_UNALIGNED_MOVES)
    if(LOWBIT_HAS_UNALIGNED_MOVES)
        target_compile_options(core_engine PRIVATE -Wa,-muse-unaligned-vector-move)
    else()
        message(WARNING "With binutils before 2.38 the engine may crash. Use a newer MinGW, "
                        "or run Lowbit with LOWBIT_VECTOR_BITS=128.")
    endif()
endif()
lowbit_module(diagnosis USES core_engine)
lowbit_module(logic USES core_board)
lowbit_module(generate USES core_engine core_logic LINK Threads::Threads)
lowbit_module(library USES core_diagnosis core_generate)

# The installed library: what a program gets from lowbit.h. None of its modules may use Qt.
add_library(core INTERFACE)
add_library(Lowbit::core ALIAS core)
target_link_libraries(core INTERFACE core_library core_search)
target_include_directories(core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(core INTERFACE cxx_std_20)

lowbit_module(game USES core_board LINK Qt6::Core)
lowbit_module(formats USES core_engine core_game)
lowbit_module(replay USES core_engine core_formats core_search LINK Qt6::Core Threads::Threads)
lowbit_module(program USES core_formats core_replay)
lowbit_module(recording USES core_program)
lowbit_module(blame USES core_recording)
lowbit_module(judge USES core_blame)
lowbit_module(scan USES core_engine LINK Qt6::Core)

# Debian ships OpenCV's CMake package only with all of OpenCV, so we look for the three parts that
# we need one by one.
find_path(OPENCV_INCLUDE_DIR opencv2/dnn.hpp PATH_SUFFIXES opencv4)
foreach(part core imgproc dnn)
    find_library(OPENCV_${part}_LIBRARY opencv_${part})
    list(APPEND opencv ${OPENCV_${part}_LIBRARY})
endforeach()
if(LOWBIT_SCAN AND OPENCV_INCLUDE_DIR AND NOT opencv MATCHES NOTFOUND)
    lowbit_module(vision PLUGIN USES core_scan LINK Qt6::Gui ${opencv})
    target_include_directories(core_vision SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
    target_compile_options(core_vision PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
elseif(LOWBIT_SCAN)
    message(WARNING "OpenCV's core, imgproc or dnn is missing: no reading of photos.")
endif()

# Text that people read. No other module of the core uses these three.
lowbit_module(wording USES core_diagnosis core_formats core_generate core_judge core_scan)
lowbit_module(listing USES core_search LINK Qt6::Core)
lowbit_module(course USES core_listing core_wording)

# These modules do little work of their own, so light optimisation is enough, and builds sooner.
foreach(module core_program core_blame core_judge core_wording core_listing core_course)
    target_compile_options(${module} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
endforeach()
