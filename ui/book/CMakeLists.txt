kifolio_library(book_view QT
    SOURCES book_actions.cpp book_form.cpp book_journal.cpp book_panel.cpp book_reports.cpp book_session.cpp book_table.cpp
            build_dialog.cpp departures_dialog.cpp line_tree.cpp prepare_dialog.cpp prepare_dialog_gaps.cpp repertoire_actions.cpp
            repertoire_marks.cpp report_dialog.cpp
    USES kifolio_board kifolio_collection kifolio_engines kifolio_repertoire kifolio_search)
