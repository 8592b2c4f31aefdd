kifolio_tests(analysis SOURCES analysis_test.cpp command_test.cpp evaluations_test.cpp graph_test.cpp
    USES kifolio_graph kifolio_variants)
add_dependencies(analysis-tests kifolio-cli)
