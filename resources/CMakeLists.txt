file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qss *.svg *.pgn *.sgf)

# Qt links a static library's resources into every program that uses it, so nothing has to register them.
add_library(kifolio_resources STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(kifolio_resources PUBLIC Qt6::Core)
qt_add_resources(kifolio_resources files PREFIX / FILES ${files})
