kifolio_library(board QT
    SOURCES board_geometry.cpp board_painter.cpp board_panel.cpp board_view.cpp board_view_painting.cpp
            board_view_tools.cpp counting.cpp focus_keys.cpp goban_painter.cpp joseki_marks.cpp marks.cpp
            move_entry.cpp move_typing.cpp overlay.cpp overlay_painter.cpp piece_set.cpp player_line.cpp
            region_selection.cpp stones.cpp surfaces.cpp
            fairy_pieces.cpp hand_panel.cpp piece_tips.cpp variant_boards.cpp
            board_view_entry.cpp board_view_zoom.cpp board_zoom.cpp entry_guide.cpp mnemonic_pieces.cpp move_stages.cpp
            board_panel_typing.cpp variant_actions.cpp
    USES kifolio_commands kifolio_document)
