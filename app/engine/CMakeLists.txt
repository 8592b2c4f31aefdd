add_executable(kifolio-engine main.cpp plugin.cpp thinking.cpp uci_input.cpp uci_session.cpp)
target_link_libraries(kifolio-engine PRIVATE kifolio_book ${CMAKE_DL_LIBS})
add_dependencies(kifolio-engine builtin-plugin example-plugin)
install(TARGETS kifolio-engine)
