# The programs behind docs/scale.md.
add_executable(make-games continuation.cpp make_games.cpp)
target_link_libraries(make-games PRIVATE kifolio_slice)
set_target_properties(make-games PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(window-bench window_bench.cpp)
target_link_libraries(window-bench PRIVATE kifolio_shell)
kifolio_use_qt(window-bench)
set_target_properties(window-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
