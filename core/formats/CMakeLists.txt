kifolio_library(formats
    SOURCES byte_stream.cpp game_files.cpp game_writer.cpp go_values.cpp input_walker.cpp opening_names.cpp output_file.cpp
            pgn_glyphs.cpp pgn_reader.cpp pgn_splitter.cpp pgn_syntax.cpp pgn_tags.cpp pgn_tokens.cpp pgn_tree.cpp
            pgn_writer.cpp record.cpp record_reader.cpp tag_values.cpp
    USES kifolio_text kifolio_tree kifolio_variants
    PRIVATE LibArchive::LibArchive)
