kifolio_library(looks QT
    SOURCES board_page.cpp colour_button.cpp fonts_page.cpp looks.cpp looks_settings.cpp shipped_themes.cpp
            theme_preview.cpp
    USES kifolio_board PRIVATE kifolio_variants)
