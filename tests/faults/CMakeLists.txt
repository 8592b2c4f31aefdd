add_library(disk-faults MODULE disk_faults.cpp)
add_executable(fault-victim victim.cpp)
target_link_libraries(fault-victim PRIVATE kifolio_db)
set_target_properties(disk-faults fault-victim PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

kifolio_tests(faults
    SOURCES corruption_test.cpp hazard_test.cpp interruption_test.cpp merging_test.cpp works.cpp
    USES kifolio_db)
add_dependencies(faults-tests disk-faults fault-victim kifolio-cli)

kifolio_tests(window-faults SOURCES disk_faults.cpp window_fault_test.cpp USES kifolio_shell)
