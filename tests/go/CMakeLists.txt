kifolio_tests(go
    SOURCES gnugo_test.cpp go_library_test.cpp go_rules_test.cpp shape_search_test.cpp
    USES kifolio_db kifolio_go)
