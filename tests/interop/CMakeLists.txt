find_program(GO_PROGRAM go REQUIRED)

add_executable(print-server-view ../support/print_server_view.cpp)
target_link_libraries(print-server-view PRIVATE carom_core)

set(go_environment CAROM_CLI=$<TARGET_FILE:carom-cli> CAROM_VIEW=$<TARGET_FILE:print-server-view>
    CAROM_CMAKE=${CMAKE_COMMAND} CAROM_GO_BUILD=${PROJECT_BINARY_DIR}/core/go
    GOCACHE=${CMAKE_CURRENT_BINARY_DIR}/cache GOPATH=${CMAKE_CURRENT_BINARY_DIR}/path GOPROXY=off CGO_ENABLED=0)
add_test(NAME GoServerAgrees COMMAND ${GO_PROGRAM} test -count=1 -v ./... WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME GoPackage COMMAND ${GO_PROGRAM} test -count=1 . WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/core/go)
set_tests_properties(GoServerAgrees GoPackage PROPERTIES LABELS interop TIMEOUT 300 ENVIRONMENT "${go_environment}")
