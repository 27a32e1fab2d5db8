find_package(box2d REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
carom_test_program(core ../support/core_main.cpp ${sources})
target_link_libraries(core_tests PRIVATE box2d::box2d)
target_precompile_headers(core_tests PRIVATE ../support/compare.h <QTemporaryDir> <filesystem> <tl/expected.hpp>)

add_test(NAME ModulesIncludeOnlyThoseBelow
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake)
