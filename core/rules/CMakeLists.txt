kifolio_library(rules
    SOURCES keys.cpp line.cpp pattern.cpp position.cpp rules.cpp setup.cpp
    USES kifolio_base)
