kifolio_tests(looks
    SOURCES board_tools_test.cpp looks_test.cpp setup_test.cpp
    USES kifolio_looks kifolio_setup kifolio_variants)
