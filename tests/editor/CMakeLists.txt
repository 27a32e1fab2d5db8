find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/editor/bench/")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # It replaces operator new, as the sanitizers do.
    list(FILTER sources EXCLUDE REGEX "/memory_test.cpp$")
endif()
if(APPLE OR NOT UNIX)
    list(FILTER sources EXCLUDE REGEX "/desktop_portal_test.cpp$")
endif()
carom_test_program(editor ${sources})
target_link_libraries(editor_tests PRIVATE carom_editor)
if(UNIX AND NOT APPLE)
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    target_link_libraries(editor_tests PRIVATE Qt6::DBus)
endif()
target_compile_definitions(editor_tests PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>"
    CAROM_CMAKE="${CMAKE_COMMAND}" CAROM_LRELEASE="${CAROM_LRELEASE}")
add_dependencies(editor_tests carom)
target_precompile_headers(editor_tests PRIVATE <QMainWindow> <QGraphicsView> <QTest> <filesystem> <tl/expected.hpp>)

foreach(scale 1.5 2)
    add_test(NAME DisplayScaleTest-${scale} COMMAND editor_tests DisplayScaleTest)
    set_tests_properties(DisplayScaleTest-${scale} PROPERTIES
        LABELS editor TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${scale}")
endforeach()

add_executable(carom-editor-bench EXCLUDE_FROM_ALL bench/editor_bench.cpp bench/large_maps.cpp)
carom_warnings(carom-editor-bench)
target_link_libraries(carom-editor-bench PRIVATE carom_editor)
target_compile_definitions(carom-editor-bench PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(benchmarks carom-editor-bench)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    target_compile_definitions(editor_tests PRIVATE CAROM_LEAK_SANITIZER)
endif()
