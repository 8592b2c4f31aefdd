kifolio_library(edit
    SOURCES commands.cpp excerpts.cpp judgements.cpp lines.cpp markup_edits.cpp merge.cpp node_facts.cpp
            replace_move.cpp setup_edits.cpp strip.cpp tags.cpp transpositions.cpp
    USES kifolio_study)
