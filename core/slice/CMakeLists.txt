kifolio_library(slice SOURCES file_scan.cpp file_search.cpp slice_writer.cpp USES kifolio_query)
