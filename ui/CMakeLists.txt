# The moc of Qt 6.4 cannot parse <concepts> when <compare> is the first header that it meets.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_subdirectory(theme)
add_subdirectory(commands)
add_subdirectory(document)
add_subdirectory(board)
add_subdirectory(notation)
