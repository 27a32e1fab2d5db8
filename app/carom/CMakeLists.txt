find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(carom main.cpp)
carom_warnings(carom)
target_link_libraries(carom PRIVATE carom_editor)
add_dependencies(programs carom)
install(TARGETS carom)
