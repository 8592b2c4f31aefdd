kifolio_library(training
    SOURCES attempt.cpp card.cpp convention.cpp drill.cpp game_cards.cpp joseki_dictionary.cpp presentation.cpp
            problem.cpp schedule.cpp
    USES kifolio_edit)
