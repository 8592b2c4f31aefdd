kifolio_tests(print SOURCES export_test.cpp figures_test.cpp handout_test.cpp USES kifolio_drills kifolio_print kifolio_variants)
add_dependencies(print-tests kifolio)
