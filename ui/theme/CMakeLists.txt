kifolio_library(theme QT
    SOURCES elided_label.cpp fonts.cpp icons.cpp style_sheet.cpp theme.cpp
    USES kifolio_resources)
