carom_test_program(library ../support/core_main.cpp library_test.cpp)
target_link_libraries(library_tests PRIVATE Carom::core)

add_test(NAME InstalledCaromWorks COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work
    -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR} -DHAS_EDITOR=${CAROM_EDITOR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_installed.cmake)
set_tests_properties(InstalledCaromWorks PROPERTIES LABELS package TIMEOUT 900)

# The test above builds it against the installed package. This target shows it to clang-tidy.
add_executable(released-program EXCLUDE_FROM_ALL ../released/program_1.cpp)
target_link_libraries(released-program PRIVATE Carom::core)
