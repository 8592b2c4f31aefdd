kifolio_library(commands QT
    SOURCES actions.cpp command_palette.cpp emacs_keys.cpp form_parts.cpp key_bindings.cpp keys_dialog.cpp
    USES kifolio_theme)
