find_package(box2d REQUIRED)
find_package(fmt REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(carom-bench ${sources})
target_link_libraries(carom-bench PRIVATE Carom::core box2d::box2d ${CHIPMUNK_LIBRARY} fmt::fmt)
add_dependencies(benchmarks carom-bench)
