find_program(GO_PROGRAM go REQUIRED)

add_executable(print-server-view ../support/print_server_view.cpp)
target_link_libraries(print-server-view PRIVATE carom_core)

add_test(NAME GoServerAgrees COMMAND ${GO_PROGRAM} test -count=1 -v . WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(GoServerAgrees PROPERTIES LABELS interop TIMEOUT 300 ENVIRONMENT
    "CAROM_CLI=$<TARGET_FILE:carom-cli>;CAROM_VIEW=$<TARGET_FILE:print-server-view>;GOCACHE=${CMAKE_CURRENT_BINARY_DIR}/cache;GOPATH=${CMAKE_CURRENT_BINARY_DIR}/path;CGO_ENABLED=0")
