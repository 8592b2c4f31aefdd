kifolio_library(go
    SOURCES digest.cpp go_position.cpp go_rules.cpp goban.cpp notation.cpp rule_set.cpp scoring.cpp shape_search.cpp
            step_codec.cpp timeline.cpp
    USES kifolio_rules)
