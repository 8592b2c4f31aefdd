kifolio_library(play_ui QT
    SOURCES analysis_guide.cpp engine_referee.cpp guide_link.cpp live_game.cpp play_bar.cpp play_control.cpp play_dialog.cpp
            time_control_editor.cpp
    USES kifolio_board kifolio_collection kifolio_engine_ui kifolio_play
    PRIVATE kifolio_book_view kifolio_variants)
