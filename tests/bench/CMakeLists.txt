foreach(game chess go)
    add_executable(${game}-bench ${game}_bench.cpp)
    target_link_libraries(${game}-bench PRIVATE kifolio_db)
    set_target_properties(${game}-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endforeach()

add_executable(epd-bench epd_bench.cpp)
target_link_libraries(epd-bench PRIVATE kifolio_ai)
set_target_properties(epd-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

include(scale.cmake)
