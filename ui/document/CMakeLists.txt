kifolio_library(document QT SOURCES game_cursor.cpp game_document.cpp shown_moves.cpp
    USES kifolio_formats kifolio_study PRIVATE kifolio_variants)
