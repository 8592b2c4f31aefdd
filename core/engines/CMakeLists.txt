kifolio_library(engines
    SOURCES cecp_dialogue.cpp cecp_guidance.cpp cecp_position.cpp cecp_syntax.cpp child_process.cpp coordinates.cpp
            detection.cpp dialogue.cpp discovery.cpp engine.cpp engine_driver.cpp engine_errands.cpp engine_list.cpp
            engine_log.cpp engine_spec.cpp evaluation.cpp gtp_analysis.cpp gtp_dialogue.cpp question.cpp search.cpp
            uci_dialogue.cpp
    USES kifolio_tree
    PRIVATE kifolio_formats kifolio_variants nlohmann_json::nlohmann_json)
