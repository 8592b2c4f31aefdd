kifolio_library(games QT
    SOURCES collection_status.cpp game_columns.cpp game_list_model.cpp game_table.cpp games_panel.cpp save_dialog.cpp
    USES kifolio_search)
