kifolio_tests(training SOURCES cards_test.cpp samples_test.cpp solving_test.cpp trainer_test.cpp USES kifolio_shell)
