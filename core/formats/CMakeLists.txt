kifolio_library(formats
    SOURCES board_command.cpp byte_stream.cpp file_info.cpp file_splice.cpp game_files.cpp game_writer.cpp gib_reader.cpp go_values.cpp
            input_walker.cpp kxgf.cpp ngf_reader.cpp opening_names.cpp output_file.cpp packed_layer.cpp pgn_escapes.cpp pgn_glyphs.cpp
            pgn_plain_moves.cpp pgn_reader.cpp pgn_splitter.cpp pgn_syntax.cpp pgn_tags.cpp pgn_tokens.cpp pgn_tree.cpp pgn_writer.cpp
            record.cpp record_encoder.cpp record_reader.cpp server_record.cpp sgf_game.cpp sgf_outline.cpp
            sgf_points.cpp sgf_reader.cpp sgf_scanner.cpp sgf_splitter.cpp sgf_writer.cpp
            puzzle_lines.cpp puzzle_table.cpp tag_values.cpp ugf_reader.cpp
    USES kifolio_text kifolio_tree kifolio_variants
    PRIVATE kifolio_go LibArchive::LibArchive PkgConfig::xxhash PkgConfig::zstd ZLIB::ZLIB)
