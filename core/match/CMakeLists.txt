kifolio_library(match
    SOURCES match.cpp match_file.cpp match_record.cpp openings.cpp referee.cpp standings.cpp
    USES kifolio_engines kifolio_play kifolio_slice
    PRIVATE kifolio_analysis kifolio_edit kifolio_openings kifolio_tablebase)
