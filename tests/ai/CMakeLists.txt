foreach(fault crash slow cheat future)
    add_library(${fault}-plugin MODULE faulty_plugin.cpp)
    target_compile_definitions(${fault}-plugin PRIVATE FAULT="${fault}")
    set_target_properties(${fault}-plugin PROPERTIES
        PREFIX "" OUTPUT_NAME ${fault} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/plugins)
    list(APPEND faulty_plugins ${fault}-plugin)
endforeach()

kifolio_tests(ai
    SOURCES book_test.cpp clock_test.cpp match_test.cpp search_test.cpp tablebase_test.cpp uci_test.cpp
    USES kifolio_ai kifolio_book kifolio_edit kifolio_match kifolio_tablebase)
add_dependencies(ai-tests kifolio-cli kifolio-engine ${faulty_plugins})

kifolio_tests(match-window SOURCES match_window_test.cpp USES kifolio_shell)
add_dependencies(match-window-tests kifolio-engine)
