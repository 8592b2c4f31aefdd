set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
# The moc of Qt 6.4 cannot parse <concepts> when <compare> is the first header that it meets.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
# GCC 12 reports overlaps inside std::string's operator+ that cannot happen (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# It takes the files of a unity build for headers, in which file-local types would be a mistake.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(KIFOLIO_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()

# Code that uses Qt shares one precompiled header, so all of it must be compiled with the same flags.
# It is glue around optimised libraries: -O1 runs as fast and builds much sooner.
add_library(kifolio_qt INTERFACE)
target_link_libraries(kifolio_qt INTERFACE Qt6::Widgets Qt6::Svg fmt::fmt tl::expected)
target_compile_options(kifolio_qt INTERFACE $<$<CONFIG:Release>:$<IF:$<BOOL:$<TARGET_PROPERTY:KIFOLIO_IS_TEST>>,-O0,-O1>>)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(kifolio_precompiled STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(kifolio_precompiled PRIVATE kifolio_qt)
target_precompile_headers(kifolio_precompiled PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h)

# Tests only call the optimised libraries, so they have a header of their own and are not optimised at all.
add_library(kifolio_precompiled_tests STATIC EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
set_target_properties(kifolio_precompiled_tests PROPERTIES KIFOLIO_IS_TEST ON)
# Qt defines each test's own folders as macros, which no shared header could match.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# <QTest> differs with the network module, which some tests use and so all must.
set_property(TARGET Qt6::Test APPEND PROPERTY INTERFACE_LINK_LIBRARIES Qt6::Network)
target_link_libraries(kifolio_precompiled_tests PRIVATE kifolio_qt Qt6::Test)
target_precompile_headers(kifolio_precompiled_tests PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled_tests.h)

function(kifolio_use_qt target)
    target_link_libraries(${target} PUBLIC kifolio_qt)
    if(target MATCHES "-tests$")
        set_target_properties(${target} PROPERTIES KIFOLIO_IS_TEST ON)
        target_precompile_headers(${target} REUSE_FROM kifolio_precompiled_tests)
    else()
        target_precompile_headers(${target} REUSE_FROM kifolio_precompiled)
    endif()
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
endfunction()

# kifolio_library(NAME [QT] SOURCES file... [USES target...] [PRIVATE target...]) makes kifolio_NAME.
function(kifolio_library name)
    cmake_parse_arguments(ARG "QT" "" "SOURCES;USES;PRIVATE" ${ARGN})
    add_library(kifolio_${name} STATIC ${ARG_SOURCES})
    target_link_libraries(kifolio_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    if(ARG_QT)
        kifolio_use_qt(kifolio_${name})
    endif()
endfunction()
