kifolio_library(play SOURCES game_clock.cpp time_control.cpp USES kifolio_rules)
