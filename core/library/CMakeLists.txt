include(CMakePackageConfigHelpers)
include(GenerateExportHeader)

# Shared, so that a game needs none of the core's libraries to build, and sees none of its private names.
add_library(carom_library SHARED collision_list.cpp level.cpp level_parts.cpp simulation.cpp)
add_library(Carom::core ALIAS carom_library)
carom_warnings(carom_library)
target_compile_features(carom_library PUBLIC cxx_std_20)
target_link_libraries(carom_library PRIVATE carom_core)
target_link_options(carom_library PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
# The soname rises with each release that breaks binary compatibility, whatever its version.
set_target_properties(carom_library PROPERTIES
    EXPORT_NAME core OUTPUT_NAME carom VERSION ${PROJECT_VERSION} SOVERSION 1
    # On Windows, its import library and symbols must not take the names of the editor's.
    PREFIX lib IMPORT_PREFIX lib CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)
generate_export_header(carom_library BASE_NAME CAROM EXPORT_FILE_NAME ${generated}/carom/export.h)
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/include/carom/*.h)
target_sources(carom_library PUBLIC FILE_SET HEADERS
    BASE_DIRS ${PROJECT_SOURCE_DIR}/core/include ${generated} FILES ${headers} ${generated}/carom/export.h)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Carom)
write_basic_package_version_file(CaromConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS carom_library EXPORT Carom FILE_SET HEADERS INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Carom NAMESPACE Carom:: FILE CaromConfig.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/CaromConfigVersion.cmake DESTINATION ${package})
