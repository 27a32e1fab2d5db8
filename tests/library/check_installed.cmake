# Installs the build, moves it, and uses it as docs/embedding.md says.
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} OUTPUT_VARIABLE printed ERROR_VARIABLE said RESULT_VARIABLE code)
    if(NOT code EQUAL 0)
        message(FATAL_ERROR "${ARGN} gave ${code}:\n${printed}${said}")
    endif()
    set(printed "${printed}" PARENT_SCOPE)
endfunction()

function(expect actual expected)
    if(NOT actual STREQUAL expected)
        message(SEND_ERROR "Expected:\n${expected}\nFound:\n${actual}")
    endif()
endfunction()

file(READ ${SOURCE}/docs/embedding.md manual)
function(manual_block name language start)
    if(NOT manual MATCHES "```${language}\n(${start}[^`]*)```")
        message(FATAL_ERROR "The manual has no ${language} block that starts with ${start}")
    endif()
    set(${name} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
manual_block(program cpp "#include")
manual_block(project cmake cmake_minimum_required)
manual_block(fetching cmake include)
manual_block(output text "")
manual_block(duel_output text Frame)

function(configure_game folder lists)
    file(WRITE ${WORK}/${folder}/main.cpp "${program}")
    file(WRITE ${WORK}/${folder}/CMakeLists.txt "${lists}")
    run(${CMAKE_COMMAND} -S ${folder} -B ${folder}/build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON ${ARGN})
endfunction()

function(play_game folder)
    run(${CMAKE_COMMAND} --build ${folder}/build)
    run(${WORK}/${folder}/build/game ${yard})
    expect("${printed}" "${output}")
endfunction()

file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/first)
set(prefix "${WORK}/moved 之后")
file(RENAME ${WORK}/first ${prefix})
set(yard ${prefix}/share/carom/maps/yard.json)

file(GLOB_RECURSE headers RELATIVE ${prefix}/include ${prefix}/include/*)
expect("${headers}" "carom/events.h;carom/export.h;carom/level.h;carom/simulation.h;carom/values.h")

run(${prefix}/bin/carom-cli simulate ${yard} --frames 60)
run(${prefix}/bin/carom-cli export ${yard} -o export.json)
run(${prefix}/bin/carom-cli check export.json)
run(${prefix}/bin/carom-server --version)
if(HAS_EDITOR)
    run(${prefix}/bin/carom ${yard} --render yard.png --frame 60)
    file(SIZE ${prefix}/share/applications/carom.desktop size)
    file(SIZE ${prefix}/share/icons/hicolor/scalable/apps/carom.svg size)
endif()

set(released "
add_executable(released \"${SOURCE}/tests/released/program_1.cpp\")
target_link_libraries(released PRIVATE Carom::core)")
set(examples ${prefix}/share/doc/carom/docs/examples)
set(duel "
add_executable(duel \"${examples}/duel.cpp\")
target_link_libraries(duel PRIVATE Carom::core)")
configure_game(found "${project}${released}${duel}" -DCMAKE_PREFIX_PATH=${prefix}
    -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON -DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON)
play_game(found)
run(${WORK}/found/build/released ${SOURCE}/tests/released/map-1.json)
run(${WORK}/found/build/duel ${examples}/duel.json)
expect("${printed}" "${duel_output}")

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${WORK}/found/build/game RESOLVED_DEPENDENCIES_VAR linked)
list(FILTER linked INCLUDE REGEX "Qt6")
expect("${linked}" "")

string(REGEX REPLACE "find_package[^\n]*" "${fetching}" project "${project}")
configure_game(fetched "${project}" -DCAROM_REPOSITORY=${SOURCE} -DFETCHCONTENT_SOURCE_DIR_CAROM=${SOURCE})
# This builds the whole core again, which takes minutes.
if(DEFINED ENV{CAROM_FETCH})
    play_game(fetched)
endif()
