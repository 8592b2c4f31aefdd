kifolio_library(problems SOURCES attempt.cpp convention.cpp mate_search.cpp presentation.cpp problem.cpp USES kifolio_edit)
