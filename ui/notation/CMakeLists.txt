kifolio_library(notation QT
    SOURCES comment_editor.cpp game_facts.cpp game_heading.cpp machine_text.cpp move_text.cpp move_text_comments.cpp
            notation_document.cpp notation_view.cpp symbols.cpp
    USES kifolio_analysis kifolio_commands kifolio_document)
