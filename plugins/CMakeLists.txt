enable_language(C)

# Plugins lie at the same place relative to the programs, in the build and when installed.
set(plugin_folder lib/kifolio/plugins)

add_library(builtin-plugin MODULE builtin.cpp)
target_link_libraries(builtin-plugin PRIVATE kifolio_ai)

add_library(example-plugin MODULE example.c)
set_target_properties(example-plugin PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra;-Wpedantic" C_STANDARD 99)

foreach(name builtin example)
    set_target_properties(${name}-plugin PROPERTIES
        PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${plugin_folder})
    install(TARGETS ${name}-plugin DESTINATION ${plugin_folder})
endforeach()
install(FILES kifolio_plugin.h TYPE INCLUDE)
install(FILES example.c TYPE DOC)
