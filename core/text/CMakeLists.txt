kifolio_library(text
    SOURCES charset.cpp code_page.cpp decode.cpp encode.cpp fold.cpp lines.cpp unicode.cpp
    USES kifolio_base
    PRIVATE ICU::uc PkgConfig::uchardet)
