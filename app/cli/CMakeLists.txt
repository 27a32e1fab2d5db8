find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(carom-cli ${sources})
carom_warnings(carom-cli)
target_link_libraries(carom-cli PRIVATE Carom::core CLI11::CLI11 fmt::fmt)
target_compile_definitions(carom-cli PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
add_dependencies(programs carom-cli)

if(NOT MSVC)
    # Parsing arguments takes no time, but optimising the parser takes half a minute.
    set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
