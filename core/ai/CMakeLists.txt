kifolio_library(ai
    SOURCES endgame.cpp engine.cpp evaluation.cpp exchange.cpp frames.cpp iteration.cpp move_picker.cpp pawns.cpp
            searcher.cpp transpositions.cpp
    USES kifolio_chess kifolio_tablebase)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(kifolio_ai PRIVATE -mpopcnt)
endif()
