kifolio_library(variants
    SOURCES definitions.cpp registry.cpp
    USES kifolio_rules
    PRIVATE kifolio_chess kifolio_fairy kifolio_go)
