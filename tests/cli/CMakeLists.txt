carom_test_program(cli ../support/core_main.cpp cli_test.cpp)
target_compile_definitions(cli_tests PRIVATE CAROM_CLI="$<TARGET_FILE:carom-cli>")
add_dependencies(cli_tests carom-cli)
