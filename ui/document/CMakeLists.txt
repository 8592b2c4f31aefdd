kifolio_library(document QT SOURCES game_cursor.cpp shown_moves.cpp USES kifolio_study PRIVATE kifolio_variants)
