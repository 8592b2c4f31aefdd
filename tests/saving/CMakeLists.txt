kifolio_tests(change SOURCES change_test.cpp encoding_test.cpp USES kifolio_db)
kifolio_tests(saving SOURCES crash_test.cpp saving_test.cpp USES kifolio_shell)

add_executable(save-bench save_bench.cpp)
target_link_libraries(save-bench PRIVATE kifolio_db)
set_target_properties(save-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
