kifolio_library(fuzz_targets
    SOURCES game_targets.cpp protocol_targets.cpp rules_targets.cpp study_targets.cpp targets.cpp
    USES kifolio_engines kifolio_fairy kifolio_ics kifolio_openings PkgConfig::xxhash)

kifolio_tests(fuzz SOURCES fuzz_test.cpp USES kifolio_fuzz_targets)
target_compile_definitions(fuzz-tests PRIVATE KIFOLIO_FINDINGS="${CMAKE_CURRENT_SOURCE_DIR}/findings")

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE kifolio_fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
