cmake_minimum_required(VERSION 3.25)
project(Carom VERSION 1.1.0 DESCRIPTION "A collision sandbox and map editor" LANGUAGES CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)

option(CAROM_PROGRAMS "Build the programs, and not the library alone" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(CAROM_EDITOR "Build the editor, which needs Qt 6" ON CAROM_PROGRAMS OFF)
cmake_dependent_option(CAROM_TESTS "Build the tests and benchmarks" OFF CAROM_PROGRAMS OFF)
option(CAROM_STRICT "Treat warnings as errors; off so that a newer compiler cannot break a build" OFF)
option(CAROM_HASHES_ONLY "Leave out of the core all that the pinned hashes do not need" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

# Most of a source's compile time goes to templates that its neighbours need too.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
endif()

# moc 6.4 cannot parse libstdc++'s <concepts>, so it is told that it has seen it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# Turns on the warnings that all of Carom's own source is held to.
function(carom_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /permissive- /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
            -Woverloaded-virtual -Wimplicit-fallthrough -Wno-sign-conversion -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CAROM_STRICT})
endfunction()

add_subdirectory(core)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    # Outside the core, optimising the sanitizers' checks takes longer than it saves in the tests.
    add_compile_options(-O0)
endif()
if(CAROM_EDITOR)
    add_subdirectory(editor)
endif()
if(CAROM_PROGRAMS AND NOT CAROM_HASHES_ONLY)
    add_subdirectory(app)
    add_subdirectory(core/go)
    add_subdirectory(resources/packaging)
endif()
if(CAROM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
