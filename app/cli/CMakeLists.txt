add_executable(kifolio-cli console.cpp find_command.cpp game_output.cpp library_commands.cpp main.cpp position_commands.cpp)
target_link_libraries(kifolio-cli PRIVATE kifolio_db CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(kifolio-cli PRIVATE KIFOLIO_VERSION="${PROJECT_VERSION}")
install(TARGETS kifolio-cli)
