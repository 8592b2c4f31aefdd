kifolio_library(chess
    SOURCES board.cpp chess_position.cpp chess_rules.cpp fen.cpp line_codec.cpp line_replay.cpp line_search.cpp
            movegen.cpp possibility.cpp quick_trace.cpp san.cpp san_writer.cpp
    USES kifolio_rules)
