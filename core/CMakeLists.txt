find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(pugixml REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(TBB REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(carom_core STATIC ${sources})
add_library(Carom::core ALIAS carom_core)
carom_warnings(carom_core)
target_compile_features(carom_core PUBLIC cxx_std_20)
target_include_directories(carom_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(carom_core SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS})
target_link_libraries(carom_core PUBLIC tl::expected PRIVATE fmt::fmt hwy::hwy pugixml::pugixml TBB::tbb ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
set_target_properties(carom_core PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Highway includes these files from within themselves. They use eight lanes at most, which AVX2 has.
set_source_files_properties(sim/step/relax_bundles.cpp spatial/rough_boxes.cpp spatial/strips.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL)")

if(NOT MSVC)
    # A fused multiply-add rounds once where the Go server and other builds round twice.
    target_compile_options(carom_core PUBLIC -ffp-contract=off PRIVATE -fno-math-errno -fno-semantic-interposition)
endif()

target_precompile_headers(carom_core PRIVATE
    <algorithm> <array> <cmath> <functional> <memory> <optional> <span> <string> <variant> <vector>
    <tl/expected.hpp>)
