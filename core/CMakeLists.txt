lowbit_room(board)
lowbit_room(search ON core_board)
lowbit_room(engine ON core_board)
# The vector code is written out; what the compiler makes of the lane copies only slows it. Each
# path defines the same names for another width, so they cannot share a unit.
set_source_files_properties(engine/path_portable.cpp engine/path_avx2.cpp engine/path_avx512.cpp
    PROPERTIES COMPILE_OPTIONS "-fno-tree-vectorize;-fno-tree-slp-vectorize;-O2" SKIP_UNITY_BUILD_INCLUSION ON)
lowbit_room(diagnosis ON core_engine)
lowbit_room(logic ON core_board)
lowbit_room(generate ON core_engine core_logic)
lowbit_room(formats ON core_board LINK Qt6::Core)
