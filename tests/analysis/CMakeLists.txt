kifolio_tests(analysis SOURCES analysis_test.cpp command_test.cpp evaluations_test.cpp graph_test.cpp window_test.cpp
    USES kifolio_shell)
add_dependencies(analysis-tests kifolio-cli)
