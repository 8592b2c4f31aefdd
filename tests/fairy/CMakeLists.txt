kifolio_tests(fairy
    SOURCES definition_test.cpp large_board_test.cpp legality_off_test.cpp
            variant_board_test.cpp variant_records_test.cpp variant_rules_test.cpp
    USES kifolio_board kifolio_db kifolio_fairy kifolio_setup)
