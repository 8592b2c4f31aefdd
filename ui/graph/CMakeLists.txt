kifolio_library(graph QT
    SOURCES course_text.cpp graph_panel.cpp graph_scale.cpp graph_view.cpp
    USES kifolio_analysis kifolio_notation PRIVATE Qt6::Charts)
