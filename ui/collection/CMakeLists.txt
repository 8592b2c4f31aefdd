kifolio_library(collection QT
    SOURCES browser.cpp collection.cpp display_text.cpp file_choice.cpp job_slot.cpp opened_game.cpp
    USES kifolio_db kifolio_document kifolio_commands)
