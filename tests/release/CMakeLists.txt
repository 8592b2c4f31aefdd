kifolio_tests(release SOURCES release_test.cpp USES kifolio_shell)
target_compile_definitions(release-tests PRIVATE KIFOLIO_RELEASES="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(release-tests kifolio-cli)
