kifolio_library(variants SOURCES registry.cpp USES kifolio_rules PRIVATE kifolio_chess kifolio_go)
