set(folder ${PROJECT_SOURCE_DIR}/resources/variants)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
file(GLOB definitions CONFIGURE_DEPENDS ${folder}/*.variant)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DOUTPUT=${embedded} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS embed.cmake ${definitions})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

kifolio_library(fairy
    SOURCES betza.cpp board.cpp catalog.cpp chinese_notation.cpp definition.cpp draughts.cpp draughts_notation.cpp
            ending.cpp fairy_position.cpp fairy_rules.cpp fen.cpp free_moves.cpp written_action.cpp chase.cpp honour_count.cpp
            lion_trade.cpp move_reading.cpp move_writing.cpp
            movegen.cpp other_games.cpp piece_line.cpp shuffle.cpp ultima.cpp variant.cpp variant_men.cpp walk.cpp
            amendment.cpp engine_setup.cpp ${embedded}
    USES kifolio_rules)
