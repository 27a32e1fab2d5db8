add_subdirectory(box2d3)

find_package(box2d 2.4 REQUIRED)
find_package(fmt REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_program(GO_PROGRAM go REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(carom-bench ${sources})
target_link_libraries(carom-bench PRIVATE
    carom_core box2d::box2d $<TARGET_NAME_IF_EXISTS:box2d3_engine> ${CHIPMUNK_LIBRARY} fmt::fmt)
add_dependencies(benchmarks carom-bench)

set(here ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(carom-bench PRIVATE CAROM_BENCH_DIR="${here}"
    CAROM_GO_MOVES_COMMAND="cd \\"${PROJECT_SOURCE_DIR}/tests/interop\\" && \\"${GO_PROGRAM}\\" test -run none -bench Moves -benchtime 1x -args \\"${here}\\" > \\"${here}/moves.log\\"")
