kifolio_tests(formats
    SOURCES decode_test.cpp game_files_test.cpp pgn_property_test.cpp pgn_reader_test.cpp pgn_splitter_test.cpp
            pgn_writer_test.cpp tag_values_test.cpp
    USES kifolio_formats LibArchive::LibArchive)
