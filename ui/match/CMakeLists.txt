kifolio_library(match_ui QT
    SOURCES match_actions.cpp match_dialog.cpp match_run.cpp match_window.cpp scoreboard.cpp
    USES kifolio_board kifolio_collection kifolio_engine_ui kifolio_match)
