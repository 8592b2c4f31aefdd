kifolio_library(openings
    SOURCES book.cpp book_file.cpp book_tree.cpp builder.cpp edits.cpp occurrences.cpp operations.cpp place.cpp
            recipe.cpp scratch_file.cpp tally_runs.cpp variant_book.cpp walk.cpp way.cpp
    USES kifolio_book kifolio_query
    PRIVATE kifolio_edit nlohmann_json::nlohmann_json)
