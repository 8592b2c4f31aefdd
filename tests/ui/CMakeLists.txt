kifolio_tests(ui
    SOURCES board_test.cpp commands_test.cpp game_cursor_test.cpp notation_test.cpp other_games_test.cpp
            theme_test.cpp
    USES kifolio_board kifolio_notation kifolio_variants)
