kifolio_library(edit_view QT
    SOURCES annotation_panel.cpp edit_notice.cpp file_info_dialog.cpp flag_actions.cpp
            form_dialog.cpp game_actions.cpp glyph_actions.cpp
            label_field.cpp line_actions.cpp markup_tools.cpp merge_actions.cpp node_dialog.cpp palette.cpp tags_dialog.cpp
            text_dialog.cpp transposition_bar.cpp
    USES kifolio_analysis kifolio_board kifolio_collection kifolio_notation)
