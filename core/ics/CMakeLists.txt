kifolio_library(ics
    SOURCES board_report.cpp chats.cpp line_reader.cpp live_game.cpp message.cpp session.cpp session_games.cpp
    USES kifolio_edit kifolio_play)
