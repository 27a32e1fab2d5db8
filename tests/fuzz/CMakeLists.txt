option(CAROM_LIBFUZZER "Link the fuzz targets with libFuzzer, which needs clang" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(carom-fuzz ${sources} ../server/rig.cpp)
carom_warnings(carom-fuzz)
target_link_libraries(carom-fuzz PRIVATE carom_hub)
target_compile_definitions(carom-fuzz PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(CAROM_LIBFUZZER)
    target_compile_definitions(carom-fuzz PRIVATE CAROM_LIBFUZZER)
    target_link_options(carom-fuzz PRIVATE -fsanitize=fuzzer)
    return()
endif()

if(NOT MSVC)
    target_compile_options(carom-fuzz PRIVATE $<$<CONFIG:Release>:-O0>)
endif()

# A target's seeds, and so every finding that was added to them, are a test.
file(GLOB targets RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.cpp)
list(TRANSFORM targets REPLACE "_fuzzer.cpp" "")
foreach(name IN LISTS targets)
    add_test(NAME FuzzSeeds-${name} COMMAND carom-fuzz --target=${name} ${PROJECT_SOURCE_DIR}/tests/fixtures/${name})
    set_tests_properties(FuzzSeeds-${name} PROPERTIES LABELS fuzz TIMEOUT 300)
endforeach()
