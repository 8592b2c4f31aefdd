kifolio_library(explorer QT SOURCES explorer_view.cpp opening_label.cpp result_bar.cpp USES kifolio_collection)
