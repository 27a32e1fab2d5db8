file(GLOB sources CONFIGURE_DEPENDS *.cpp)
carom_test_program(server ../support/core_main.cpp ${sources})
target_link_libraries(server_tests PRIVATE carom_hub)

find_program(GO_PROGRAM go REQUIRED)
set(CAROM_GOPATH /usr/share/gocode CACHE PATH "A GOPATH that holds github.com/xtaci/kcp-go")
set(clients ${CMAKE_CURRENT_SOURCE_DIR}/clients)
set(go_environment GO111MODULE=off GOPATH=${CAROM_GOPATH} GOCACHE=${PROJECT_BINARY_DIR}/tests/interop/cache CGO_ENABLED=0)

# Each of these mostly waits, so they all run side by side.
add_test(NAME KcpGoClientsPlay COMMAND ${GO_PROGRAM} test -count=1 -parallel=16 -timeout=280s -v . WORKING_DIRECTORY ${clients})
set_tests_properties(KcpGoClientsPlay PROPERTIES LABELS interop TIMEOUT 300 ENVIRONMENT
    "CAROM_SERVER=$<TARGET_FILE:carom-server>;CAROM_CLI=$<TARGET_FILE:carom-cli>;${go_environment}")

add_custom_target(bots
    COMMAND ${CMAKE_COMMAND} -E env ${go_environment} ${GO_PROGRAM} build -o ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/carom-bots .
    WORKING_DIRECTORY ${clients} VERBATIM)
add_dependencies(benchmarks bots carom-server)
