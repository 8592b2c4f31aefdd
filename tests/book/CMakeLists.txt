kifolio_tests(book
    SOURCES book_cli_test.cpp book_test.cpp book_window_test.cpp builder_test.cpp repertoire_test.cpp
    USES kifolio_shell)
add_dependencies(book-tests kifolio-cli)
