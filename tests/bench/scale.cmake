# The programs behind docs/scale.md.
add_executable(make-games continuation.cpp make_games.cpp)
target_link_libraries(make-games PRIVATE kifolio_slice)
set_target_properties(make-games PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
