kifolio_library(analysis
    SOURCES accuracy.cpp course.cpp engine_comment.cpp engine_notes.cpp evaluations.cpp game_analysis.cpp
    USES kifolio_edit kifolio_engines)
