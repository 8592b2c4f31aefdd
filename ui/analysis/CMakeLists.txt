kifolio_library(analysis_view QT
    SOURCES accuracy_dialog.cpp analysis_bar.cpp analysis_choice.cpp analysis_dialog.cpp analyzer.cpp
    USES kifolio_collection kifolio_engine_ui kifolio_graph)
