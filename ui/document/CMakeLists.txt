kifolio_library(document QT SOURCES game_cursor.cpp game_document.cpp shown_moves.cpp
    USES kifolio_edit PRIVATE kifolio_variants)
