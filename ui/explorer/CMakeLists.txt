kifolio_library(explorer QT
    SOURCES explorer_view.cpp joseki_dialog.cpp move_table.cpp opening_label.cpp own_move.cpp result_bar.cpp
            tablebase_view.cpp
    USES kifolio_board kifolio_collection kifolio_engine_ui kifolio_search kifolio_tablebase)
