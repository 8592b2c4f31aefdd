kifolio_library(tree
    SOURCES comment.cpp edit.cpp game.cpp game_tree.cpp packed_game.cpp reading_order.cpp
    USES kifolio_rules)
