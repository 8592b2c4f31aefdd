kifolio_library(tree_view QT
    SOURCES node_notes.cpp node_painter.cpp node_text.cpp tree_layout.cpp tree_panel.cpp tree_view.cpp
            tree_view_painting.cpp
    USES kifolio_board kifolio_notation kifolio_problems)
