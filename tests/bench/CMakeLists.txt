set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

foreach(game chess go)
    add_executable(${game}-bench ${game}_bench.cpp)
    target_link_libraries(${game}-bench PRIVATE kifolio_db)
endforeach()

add_executable(epd-bench epd_bench.cpp)
target_link_libraries(epd-bench PRIVATE kifolio_ai)

# The programs behind docs/scale.md.
add_executable(make-games continuation.cpp make_games.cpp)
target_link_libraries(make-games PRIVATE kifolio_slice)

add_executable(window-bench window_bench.cpp)
target_link_libraries(window-bench PRIVATE kifolio_shell)
kifolio_use_qt(window-bench)
