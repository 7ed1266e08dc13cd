# Wording needs only Qt Core, so that the command line can share it.
lowbit_room(wording ON core_diagnosis core_formats core_search)
lowbit_room(worker ON core_board LINK Qt6::Core)

lowbit_room(theme WIDGETS)
lowbit_room(board WIDGETS ON ui_theme ui_wording)
lowbit_room(document WIDGETS ON ui_wording ui_worker)
lowbit_room(verdict WIDGETS ON ui_board ui_document)
lowbit_room(edit WIDGETS ON ui_verdict)
lowbit_room(search WIDGETS ON ui_board ui_document)
lowbit_room(files WIDGETS ON ui_theme ui_document)
lowbit_room(collection WIDGETS ON ui_files)
lowbit_room(window WIDGETS ON ui_collection ui_edit ui_search)
