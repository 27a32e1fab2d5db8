find_package(CLI11 REQUIRED)

add_custom_target(programs)

add_subdirectory(cli)
if(CAROM_EDITOR)
    add_subdirectory(carom)
endif()
