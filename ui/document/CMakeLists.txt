kifolio_library(document QT SOURCES game_cursor.cpp USES kifolio_tree PRIVATE kifolio_variants)
