carom_test_program(cli ../support/core_main.cpp bad_input_test.cpp cli_test.cpp manual_test.cpp merge_commands_test.cpp)
find_program(JSONSCHEMA_PROGRAM jsonschema HINTS /usr/bin REQUIRED)
target_compile_definitions(cli_tests PRIVATE CAROM_CLI="$<TARGET_FILE:carom-cli>" CAROM_JSONSCHEMA="${JSONSCHEMA_PROGRAM}")
add_dependencies(cli_tests carom-cli)
