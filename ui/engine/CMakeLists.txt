kifolio_library(engine_ui QT
    SOURCES analysis_tool.cpp engine_chooser.cpp engine_form.cpp engine_panel.cpp engine_roster.cpp engine_section.cpp
            engines_dialog.cpp evaluation_bar.cpp line_text.cpp lines_view.cpp live_analysis.cpp live_engine.cpp
            log_dialog.cpp options_form.cpp
    USES kifolio_board kifolio_collection kifolio_engines kifolio_notation)
