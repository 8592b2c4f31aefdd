kifolio_library(library QT
    SOURCES duplicates_dialog.cpp library_actions.cpp problems_dialog.cpp review_dialog.cpp spellings_dialog.cpp
    USES kifolio_games)
