kifolio_library(repertoire
    SOURCES departures.cpp preparation.cpp preparation_games.cpp repertoire.cpp
    USES kifolio_openings)
