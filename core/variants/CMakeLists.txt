kifolio_library(variants
    SOURCES definitions.cpp engine_games.cpp new_game.cpp piece_moves.cpp registry.cpp side_names.cpp unchecked.cpp
    USES kifolio_rules
    PRIVATE kifolio_chess kifolio_fairy kifolio_go)
