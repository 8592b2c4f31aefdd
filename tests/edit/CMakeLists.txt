kifolio_tests(edit SOURCES annotating_test.cpp edit_property_test.cpp edits_test.cpp USES kifolio_go kifolio_shell)
