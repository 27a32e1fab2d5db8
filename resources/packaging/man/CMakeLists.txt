find_program(GZIP_PROGRAM gzip REQUIRED)

foreach(program carom carom-cli carom-server)
    if(NOT TARGET ${program})
        continue()
    endif()
    add_custom_command(OUTPUT ${program}.1.gz
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DNAME=${program} -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/make_page.cmake
        # Debian wants the best compression, and no time stamp.
        COMMAND ${GZIP_PROGRAM} -9nf ${program}.1
        DEPENDS ${program} ${program}.1.in make_page.cmake VERBATIM)
    list(APPEND pages ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz)
endforeach()

add_custom_target(manual-pages ALL DEPENDS ${pages})
add_dependencies(programs manual-pages)
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
