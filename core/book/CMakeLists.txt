kifolio_library(book SOURCES mapped_file.cpp polyglot.cpp polyglot_book.cpp variant_keys.cpp USES kifolio_chess)
