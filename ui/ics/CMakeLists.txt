kifolio_library(ics_view QT
    SOURCES connect_dialog.cpp connection.cpp console_view.cpp console_view_keys.cpp game_archive.cpp game_bar.cpp
            input_line.cpp message_pane.cpp seek_dialog.cpp server_actions.cpp server_games.cpp word_menu.cpp
    USES kifolio_board kifolio_collection kifolio_ics Qt6::Network)
