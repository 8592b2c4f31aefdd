kifolio_tests(cli SOURCES cli_test.cpp)
add_dependencies(cli-tests kifolio-cli)
