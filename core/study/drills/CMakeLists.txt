kifolio_library(drills SOURCES card.cpp drill.cpp game_cards.cpp joseki_dictionary.cpp schedule.cpp USES kifolio_problems)
