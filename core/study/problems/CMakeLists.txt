kifolio_library(problems SOURCES attempt.cpp convention.cpp presentation.cpp problem.cpp USES kifolio_edit)
