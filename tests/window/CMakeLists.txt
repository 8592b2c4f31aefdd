kifolio_tests(window SOURCES browsing_test.cpp go_study_test.cpp upkeep_test.cpp USES kifolio_shell)
