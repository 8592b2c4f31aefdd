kifolio_library(study SOURCES markup.cpp move_references.cpp xgf.cpp USES kifolio_formats)
