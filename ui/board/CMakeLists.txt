kifolio_library(board QT
    SOURCES board_geometry.cpp board_painter.cpp board_panel.cpp board_view.cpp focus_keys.cpp marks.cpp
            move_entry.cpp move_typing.cpp piece_set.cpp player_line.cpp
    USES kifolio_commands kifolio_document)
