add_executable(go-bench go_bench.cpp)
target_link_libraries(go-bench PRIVATE kifolio_db)
set_target_properties(go-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
