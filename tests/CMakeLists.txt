find_package(rapidcheck REQUIRED)

kifolio_library(test_main QT SOURCES support/test_main.cpp USES Qt6::Test rapidcheck)

if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_sources(kifolio_test_main PRIVATE support/qt_thread_order.cpp)
    target_link_options(kifolio_test_main INTERFACE
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
        LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
endif()

# kifolio_tests(NAME SOURCES file... USES target...) makes the program NAME-tests, which runs the classes that
# KIFOLIO_TEST registered: all of them, or the one named by its first argument.
function(kifolio_tests name)
    cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
    add_executable(${name}-tests ${ARG_SOURCES})
    target_link_libraries(${name}-tests PRIVATE kifolio_test_main ${ARG_USES})
    kifolio_use_qt(${name}-tests)
    set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${name} COMMAND ${name}-tests)
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT QTEST_DISABLE_STACK_DUMP=1)
endfunction()

add_subdirectory(core)
add_subdirectory(formats)
add_subdirectory(engines)
add_subdirectory(study)
add_subdirectory(ui)
add_subdirectory(looks)
add_subdirectory(play)
add_subdirectory(db)
add_subdirectory(cli)
add_subdirectory(window)
add_subdirectory(go)
add_subdirectory(ai)
add_subdirectory(fairy)
add_subdirectory(variants)
add_subdirectory(edit)
add_subdirectory(ics)
add_subdirectory(training)
add_subdirectory(saving)
add_subdirectory(faults)
add_subdirectory(book)
add_subdirectory(bench)
add_subdirectory(print)
add_subdirectory(analysis)
add_subdirectory(fuzz)
add_subdirectory(release)
