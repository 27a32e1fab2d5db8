find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
find_path(ISAL_INCLUDE_DIR isa-l/erasure_code.h REQUIRED)
find_library(ISAL_LIBRARY isal REQUIRED)

# All that has no socket, clock or file.
file(GLOB sources CONFIGURE_DEPENDS transport/*.cpp players/*.cpp game/*.cpp)
add_library(carom_hub STATIC ${sources})
carom_warnings(carom_hub)
target_include_directories(carom_hub SYSTEM PRIVATE ${ISAL_INCLUDE_DIR})
target_link_libraries(carom_hub PUBLIC carom_core PRIVATE ${ISAL_LIBRARY})

file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
add_executable(carom-server ${sources})
carom_warnings(carom-server)
target_include_directories(carom-server SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
target_link_libraries(carom-server PRIVATE carom_hub CLI11::CLI11 fmt::fmt Threads::Threads)
target_compile_definitions(carom-server PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
add_dependencies(programs carom-server)
install(TARGETS carom-server)

if(NOT MSVC)
    # As for the command line: the parser needs no speed, and takes half a minute to optimise fully.
    set_source_files_properties(program/main.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()
