add_executable(kifolio-cli
    book_commands.cpp book_options.cpp
    analyze_command.cpp console.cpp find_command.cpp game_output.cpp joseki_command.cpp library_commands.cpp main.cpp reading_options.cpp
    match_command.cpp plain_help.cpp play_command.cpp position_commands.cpp
    terminal_board.cpp terminal_game.cpp solve_command.cpp)
target_link_libraries(kifolio-cli PRIVATE kifolio_analysis kifolio_db kifolio_drills kifolio_match CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(kifolio-cli kifolio-engine)
install(TARGETS kifolio-cli)
