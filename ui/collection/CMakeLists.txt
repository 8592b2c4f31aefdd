kifolio_library(collection QT
    SOURCES browser.cpp collection.cpp collection_changes.cpp collection_faults.cpp display_text.cpp drafts.cpp file_choice.cpp job_slot.cpp
            new_game.cpp opened_game.cpp
    USES kifolio_db kifolio_document kifolio_commands)
