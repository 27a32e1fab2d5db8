find_package(CLI11 REQUIRED)

add_custom_target(programs)

add_subdirectory(cli)
add_subdirectory(server)
if(CAROM_EDITOR)
    add_subdirectory(carom)
endif()
