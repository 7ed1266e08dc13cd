lowbit_room(board)
lowbit_room(search ON core_board)
lowbit_room(formats ON core_board LINK Qt6::Core)
