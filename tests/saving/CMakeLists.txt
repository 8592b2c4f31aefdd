kifolio_tests(change SOURCES change_test.cpp encoding_test.cpp USES kifolio_db)
kifolio_tests(saving SOURCES crash_test.cpp saving_test.cpp USES kifolio_shell)
