find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE hot_sources CONFIGURE_DEPENDS geometry/*.cpp spatial/*.cpp sim/*.cpp)
list(FILTER hot_sources EXCLUDE REGEX "/core/sim/(play|snapshot)/")
list(REMOVE_ITEM sources ${hot_sources})
list(FILTER sources EXCLUDE REGEX "/core/library/[^/]+$")
if(CAROM_HASHES_ONLY)
    list(FILTER sources EXCLUDE REGEX "/core/(authority|capture|checks|compare|explain|formats|import|io|map/edit/solids|output|timeline)/")
endif()

# What runs for each body at each step. It is one unit, so that any part can inline any other.
add_library(carom_step OBJECT ${hot_sources})
set_target_properties(carom_step PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(carom_step PRIVATE hwy::hwy tl::expected)
# By default g++ stops inlining once a large unit has grown by 40%, which here costs a third of the speed.
target_compile_options(carom_step PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=inline-unit-growth=200>)

# Highway includes these files from within themselves. They use eight lanes at most, which AVX2 has. On arm64
# they use NEON, since the vectors of SVE have no fixed size and no operators.
set_source_files_properties(sim/step/solver/relax_bundles.cpp spatial/float_aabbs.cpp spatial/strips.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

# Inlining the JSON lexer's calls for each byte saves an eighth of its time.
set_source_files_properties(io/json_document.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU>:--param=max-inline-insns-single=400;--param=max-inline-insns-auto=200;--param=inline-unit-growth=200;--param=large-function-growth=400>")

add_library(carom_core STATIC ${sources} $<TARGET_OBJECTS:carom_step>)
target_link_libraries(carom_core PUBLIC tl::expected PRIVATE fmt::fmt hwy::hwy pugixml::pugixml TBB::tbb ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
if(NOT CAROM_HASHES_ONLY)
    find_package(nlohmann_json 3.11 REQUIRED)
    # Nettle, Clipper and libyaml have no CMake package, and utfcpp's target has another name in each major version.
    find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
    find_path(NETTLE_INCLUDE_DIR nettle/base64.h REQUIRED)
    find_library(NETTLE_LIBRARY nettle REQUIRED)
    find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
    find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
    find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
    find_library(YAML_LIBRARY yaml REQUIRED)
    target_include_directories(carom_core SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR} ${NETTLE_INCLUDE_DIR} ${CLIPPER_INCLUDE_DIR}
        ${YAML_INCLUDE_DIR})
    target_link_libraries(carom_core PRIVATE nlohmann_json::nlohmann_json ${NETTLE_LIBRARY} ${CLIPPER_LIBRARY} ${YAML_LIBRARY})
endif()

foreach(target carom_core carom_step)
    carom_warnings(${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR} include)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(NOT MSVC)
        # A fused multiply-add rounds once where the Go server and other builds round twice.
        # A game that builds Carom may have fast-math among its flags.
        target_compile_options(${target} PUBLIC -fno-fast-math -ffp-contract=off PRIVATE -fno-math-errno -fno-semantic-interposition)
    endif()
endforeach()

target_precompile_headers(carom_core PRIVATE
    <algorithm> <array> <cmath> <functional> <memory> <optional> <span> <string> <variant> <vector>
    <tl/expected.hpp>)

if(NOT CAROM_HASHES_ONLY)
    add_subdirectory(library)
endif()
