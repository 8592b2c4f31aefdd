add_executable(kifolio export_command.cpp main.cpp)
target_link_libraries(kifolio PRIVATE kifolio_print kifolio_manual kifolio_shell)
kifolio_use_qt(kifolio)
install(TARGETS kifolio)
