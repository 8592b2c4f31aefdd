kifolio_tests(window SOURCES browsing_test.cpp go_study_test.cpp newcomer_test.cpp upkeep_test.cpp USES kifolio_manual kifolio_shell)
