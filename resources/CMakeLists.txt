file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qss *.svg *.pgn *.sgf)

# Qt links a static library's resources into every program that uses it, so nothing has to register them.
add_library(kifolio_resources STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(kifolio_resources PUBLIC Qt6::Core)
qt_add_resources(kifolio_resources files PREFIX / FILES ${files})

# The manual is apart, so that a changed page links only the programs that show it.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
add_library(kifolio_manual STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(kifolio_manual PUBLIC Qt6::Core)
qt_add_resources(kifolio_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
