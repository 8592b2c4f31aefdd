configure_file(version.h.in version.h)
include_directories(${PROJECT_BINARY_DIR})

add_subdirectory(cli)
add_subdirectory(desktop)
add_subdirectory(engine)
