kifolio_library(book SOURCES mapped_file.cpp polyglot.cpp polyglot_book.cpp USES kifolio_chess)
