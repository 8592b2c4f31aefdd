set(data ${CMAKE_INSTALL_DATADIR})
install(FILES org.kifolio.Kifolio.desktop DESTINATION ${data}/applications)
install(FILES org.kifolio.Kifolio.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES kifolio.xml DESTINATION ${data}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/kifolio.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(program kifolio kifolio-cli)
    install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES completion.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _kifolio)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

# The pages need help2man, so they are made on request and installed if they were.
add_custom_target(manual
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-manual ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${CMAKE_CURRENT_BINARY_DIR}/man1
    DEPENDS kifolio kifolio-cli kifolio-engine
    VERBATIM)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/man1 TYPE MAN OPTIONAL)

set(KIFOLIO_MAINTAINER "The Kifolio authors <authors@kifolio.invalid>" CACHE STRING "The package's Maintainer field")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kifolio)
set(CPACK_PACKAGE_CONTACT ${KIFOLIO_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "study collections of chess, Go and other board games")
set(CPACK_PACKAGE_DESCRIPTION "\
Kifolio opens PGN and SGF files of millions of games and finds them by player,
position or pattern. It annotates and analyses games, builds opening books,
trains with problems and joseki, and prints handouts. kifolio-cli does the
same work without a window.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
# pgn-extract brings the names of the openings.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "stockfish, gnugo, fairy-stockfish, fonts-noto-cjk, pgn-extract")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "hachu, sjaakii, fairymax, qt6-wayland")
include(CPack)
