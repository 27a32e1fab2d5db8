find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(carom-cli ${sources})
carom_warnings(carom-cli)
target_link_libraries(carom-cli PRIVATE carom_core CLI11::CLI11 fmt::fmt)
target_compile_definitions(carom-cli PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
add_dependencies(programs carom-cli)
install(TARGETS carom-cli)

if(NOT MSVC)
    # Parsing arguments takes no time, but fully optimising the parser takes half a minute. It cannot be -O0:
    # the linker would give the core this file's copies of std::string's functions.
    set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()
