kifolio_library(play
    SOURCES ending.cpp engine_player.cpp game_clock.cpp game_record.cpp saved_clocks.cpp search_limits.cpp sitting.cpp
            time_control.cpp
    USES kifolio_engines kifolio_openings
    PRIVATE kifolio_edit kifolio_variants)
