lowbit_module(board)
lowbit_module(search USES core_board)
lowbit_module(engine USES core_board)
# The vector code is written out; what the compiler makes of the lane copies only slows it. Each
# path defines the same names for another width, so they cannot share a unit.
set_source_files_properties(engine/path_portable.cpp engine/path_avx2.cpp engine/path_avx512.cpp
    PROPERTIES COMPILE_OPTIONS "-fno-tree-vectorize;-fno-tree-slp-vectorize;-O2" SKIP_UNITY_BUILD_INCLUSION ON)
lowbit_module(diagnosis USES core_engine)
lowbit_module(logic USES core_board LINK Qt6::Core)
lowbit_module(generate USES core_engine core_logic LINK Threads::Threads)
lowbit_module(game USES core_board LINK Qt6::Core)
lowbit_module(formats USES core_game)
lowbit_module(replay USES core_engine core_search LINK Qt6::Core Threads::Threads)
lowbit_module(judge USES core_formats core_replay)
lowbit_module(scan USES core_engine LINK Qt6::Core)

# Debian ships OpenCV's CMake package only with all of OpenCV, so its three parts are found singly.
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
