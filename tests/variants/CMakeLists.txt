kifolio_tests(variants
    SOURCES engine_rules_test.cpp new_game_test.cpp variant_books_test.cpp variant_engines_test.cpp
    USES kifolio_db kifolio_fairy kifolio_match kifolio_newgame kifolio_play_ui)
