kifolio_library(newgame QT
    SOURCES game_list.cpp game_options.cpp new_game_dialog.cpp
    USES kifolio_board kifolio_collection kifolio_engine_ui kifolio_variants)
