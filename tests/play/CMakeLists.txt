kifolio_tests(play SOURCES playing_test.cpp sitting_test.cpp terminal_test.cpp USES kifolio_play_ui kifolio_setup kifolio_variants)
target_compile_definitions(play-tests PRIVATE KIFOLIO_CLI="$<TARGET_FILE:kifolio-cli>")
add_dependencies(play-tests kifolio-cli)
