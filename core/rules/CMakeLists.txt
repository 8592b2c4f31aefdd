kifolio_library(rules
    SOURCES keys.cpp line.cpp pattern.cpp placements.cpp plain_shape_search.cpp position.cpp rules.cpp setup.cpp shape.cpp
    USES kifolio_base)
