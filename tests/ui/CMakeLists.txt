kifolio_tests(ui
    SOURCES board_test.cpp commands_test.cpp game_cursor_test.cpp goban_test.cpp notation_test.cpp
            other_games_test.cpp theme_test.cpp tree_view_test.cpp
    USES kifolio_tree_view kifolio_variants)
