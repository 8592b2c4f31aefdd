kifolio_tests(db
    SOURCES cache_test.cpp index_test.cpp library_test.cpp query_test.cpp slice_test.cpp
    USES kifolio_db)
