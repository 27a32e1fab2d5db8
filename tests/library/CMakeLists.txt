carom_test_program(library ../support/core_main.cpp crossing_details_test.cpp hosting_test.cpp library_test.cpp
    sleeping_test.cpp snapshot_test.cpp)
find_package(ZLIB REQUIRED)
target_link_libraries(library_tests PRIVATE Carom::core ZLIB::ZLIB)

add_test(NAME InstalledCaromWorks COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work
    -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR} -DHAS_EDITOR=${CAROM_EDITOR}
    -DHAS_MANUAL_PAGES=$<TARGET_EXISTS:manual-pages>
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_installed.cmake)
set_tests_properties(InstalledCaromWorks PROPERTIES LABELS package TIMEOUT 900)

# The test above builds these against the installed package. These targets show them to clang-tidy.
add_executable(released-program EXCLUDE_FROM_ALL ../released/program_1.cpp)
target_link_libraries(released-program PRIVATE Carom::core)
add_executable(released-program-2 EXCLUDE_FROM_ALL ../released/program_2.cpp)
target_link_libraries(released-program-2 PRIVATE Carom::core)
add_executable(duel-example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/examples/duel.cpp)
target_link_libraries(duel-example PRIVATE Carom::core)

add_executable(first-manual-program first_manual_program.cpp)
target_link_libraries(first-manual-program PRIVATE Carom::core)
target_compile_options(first-manual-program PRIVATE $<IF:$<BOOL:${MSVC}>,/we4062,-Werror=switch>)
add_test(NAME FirstManualProgram COMMAND first-manual-program ${PROJECT_SOURCE_DIR}/maps/yard.json)
set_tests_properties(FirstManualProgram PROPERTIES LABELS library)
