find_package(CLI11 REQUIRED)

add_custom_target(programs)
if(TARGET carom_library)
    add_dependencies(programs carom_library)
endif()

add_subdirectory(cli)
add_subdirectory(server)
if(CAROM_EDITOR)
    add_subdirectory(carom)
endif()
