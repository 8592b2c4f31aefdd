kifolio_library(setup QT
    SOURCES piece_tray.cpp position_editor.cpp setup_bar.cpp setup_draft.cpp setup_tool.cpp
    USES kifolio_board)
