find_package(hwy REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test_support STATIC support/mixed_scene.cpp support/step_laws.cpp support/random_level.cpp support/random_room.cpp support/random_shapes.cpp support/scene.cpp support/test_suite.cpp
    support/vector_widths.cpp)
target_link_libraries(test_support PUBLIC carom_core Qt6::Test PRIVATE hwy::hwy)
target_compile_definitions(test_support PUBLIC CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# As in the core. With -march=native on a processor that has AVX-512, Highway 1.0 would otherwise not compile.
target_compile_definitions(test_support PRIVATE "HWY_DISABLED_TARGETS=(HWY_AVX3|HWY_AVX3_DL)")

# Builds the sources into the program LABEL_tests, and makes a test of each suite in them.
function(carom_test_program label)
    add_executable(${label}_tests ${ARGN})
    target_link_libraries(${label}_tests PRIVATE test_support)
    set_target_properties(${label}_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    if(NOT MSVC)
        # Tests are many and short: compiling them takes longer than running them.
        target_compile_options(${label}_tests PRIVATE -O0)
        # In a unity build, g++ takes each source for a header, and warns of its anonymous namespace.
        target_compile_options(${label}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} declarations REGEX "^CAROM_TEST_SUITE")
        foreach(declaration IN LISTS declarations)
            string(REGEX REPLACE ".*\\((.*)\\).*" "\\1" suite "${declaration}")
            add_test(NAME ${suite} COMMAND ${label}_tests ${suite})
            set_tests_properties(${suite} PROPERTIES
                LABELS ${label} TIMEOUT 300 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        endforeach()
    endforeach()
endfunction()

add_subdirectory(determinism)
if(CAROM_HASHES_ONLY)
    return()
endif()

add_custom_target(benchmarks)

add_subdirectory(bench)
add_subdirectory(cli)
add_subdirectory(core)
add_subdirectory(fuzz)
add_subdirectory(interop)
if(TARGET Carom::core)
    add_subdirectory(library)
endif()
add_subdirectory(server)
if(CAROM_EDITOR)
    add_subdirectory(editor)
endif()
