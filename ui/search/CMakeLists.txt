kifolio_library(search QT
    SOURCES known_openings.cpp piece_picker.cpp query_completer.cpp query_help.cpp query_terms.cpp search_actions.cpp search_box.cpp search_chip.cpp search_form.cpp
    USES kifolio_board kifolio_collection)
