kifolio_library(training_view QT
    SOURCES answer_cover.cpp card_sources.cpp course.cpp joseki_panel.cpp joseki_rows.cpp own_games.cpp practice.cpp
            practice_view.cpp problem_check.cpp problem_set.cpp progress_chart.cpp progress_keeper.cpp progress_view.cpp
            set_memory.cpp trainer.cpp trainer_memory.cpp trainer_menu.cpp
    USES kifolio_book_view kifolio_board kifolio_collection kifolio_engine_ui kifolio_print kifolio_progress)
