kifolio_library(go
    SOURCES go_position.cpp go_rules.cpp goban.cpp notation.cpp rule_set.cpp scoring.cpp step_codec.cpp
    USES kifolio_rules)
