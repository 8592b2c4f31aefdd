kifolio_tests(ics SOURCES console_test.cpp session_test.cpp USES kifolio_shell)
