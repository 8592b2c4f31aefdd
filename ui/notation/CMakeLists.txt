kifolio_library(notation QT
    SOURCES game_facts.cpp game_heading.cpp move_text.cpp notation_document.cpp notation_view.cpp symbols.cpp
    USES kifolio_commands kifolio_document)
