kifolio_library(shell QT
    SOURCES variant_question.cpp
            aid_cover.cpp book_wiring.cpp browsing_wiring.cpp clipboard_actions.cpp editing_wiring.cpp engine_wiring.cpp
            file_actions.cpp graph_place.cpp main_window.cpp manual.cpp menus.cpp places.cpp play_wiring.cpp record_panel.cpp
            samples.cpp sidebar.cpp tabs.cpp tabs_drafts.cpp training_wiring.cpp welcome.cpp window_actions.cpp workspace.cpp
    USES kifolio_book_view kifolio_analysis_view
         kifolio_edit_view kifolio_ics_view kifolio_engine_ui kifolio_explorer kifolio_library kifolio_match_ui kifolio_saving kifolio_print kifolio_tree_view
         kifolio_looks kifolio_play_ui kifolio_setup
         kifolio_newgame kifolio_training_view)
