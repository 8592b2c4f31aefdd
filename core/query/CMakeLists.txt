kifolio_library(query
    SOURCES duplicates.cpp evaluate.cpp facts.cpp fields.cpp joseki_tree.cpp move_tally.cpp parser.cpp
            position_search.cpp position_terms.cpp shape_terms.cpp sort_order.cpp glance_verdict.cpp terms.cpp
    USES kifolio_formats kifolio_text kifolio_tree kifolio_variants)
