kifolio_library(engine_ui QT
    SOURCES engine_chooser.cpp engine_form.cpp engine_roster.cpp engines_dialog.cpp log_dialog.cpp options_form.cpp
    USES kifolio_collection kifolio_commands kifolio_engines)
