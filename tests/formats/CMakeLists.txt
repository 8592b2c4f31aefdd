kifolio_tests(formats
    SOURCES decode_test.cpp game_files_test.cpp go_files_test.cpp go_values_test.cpp limits_test.cpp
            pgn_property_test.cpp
            pgn_reader_test.cpp pgn_splitter_test.cpp pgn_writer_test.cpp server_record_test.cpp sgf_reader_test.cpp
            puzzle_table_test.cpp tag_values_test.cpp
    USES kifolio_formats kifolio_slice LibArchive::LibArchive)
