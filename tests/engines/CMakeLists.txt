kifolio_tests(engines
    SOURCES dialogue_test.cpp engine_list_test.cpp engine_window_test.cpp misbehaviour_test.cpp real_engines_test.cpp
    USES kifolio_shell)
