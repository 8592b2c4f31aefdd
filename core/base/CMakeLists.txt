add_library(kifolio_base INTERFACE)
target_link_libraries(kifolio_base INTERFACE fmt::fmt tl::expected Threads::Threads)
