kifolio_tests(core
    SOURCES chess_line_test.cpp chess_notation_test.cpp chess_rules_test.cpp ordered_work_test.cpp tree_test.cpp
    USES kifolio_chess kifolio_tree kifolio_variants)
