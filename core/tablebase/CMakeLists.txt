find_library(FATHOM_LIBRARY fathom REQUIRED)
kifolio_library(tablebase SOURCES tablebase.cpp USES kifolio_chess PRIVATE ${FATHOM_LIBRARY})
