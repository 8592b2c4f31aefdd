cmake_minimum_required(VERSION 3.25)
project(Kifolio VERSION 0.1.0 LANGUAGES CXX)

option(KIFOLIO_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(KIFOLIO_BUILD_TESTS "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/kifolio)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(db)
add_subdirectory(plugins)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(KIFOLIO_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
