kifolio_library(saving QT
    SOURCES comments_view.cpp journal.cpp journal_entry.cpp listed_games_dialog.cpp recovery.cpp save_as_dialog.cpp
            save_bar.cpp saver.cpp saver_questions.cpp saving_actions.cpp settings_check.cpp
    USES kifolio_analysis kifolio_collection)
