kifolio_library(document QT SOURCES game_cursor.cpp game_document.cpp game_text.cpp shown_moves.cpp unsaved_document.cpp
    USES kifolio_edit PRIVATE kifolio_variants)
