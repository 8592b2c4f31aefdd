kifolio_library(print QT
    SOURCES blocks.cpp diagram.cpp diagram_painter.cpp figure_blocks.cpp figures.cpp handout.cpp handout_dialog.cpp
            handout_options.cpp handout_output.cpp notation_blocks.cpp page_preview.cpp paragraph_layout.cpp
            position_export.cpp print_actions.cpp typesetter.cpp
    USES kifolio_collection kifolio_tree_view PRIVATE kifolio_analysis Qt6::PrintSupport)
