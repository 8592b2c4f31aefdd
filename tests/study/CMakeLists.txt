kifolio_tests(study SOURCES markup_test.cpp xgf_test.cpp USES kifolio_slice kifolio_study)
