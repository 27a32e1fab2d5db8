find_package(Qt6 6.4 REQUIRED COMPONENTS Svg Widgets)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(carom_editor STATIC ${sources})
carom_warnings(carom_editor)
set_target_properties(carom_editor PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(carom_editor PUBLIC carom_core Qt6::Widgets PRIVATE Qt6::Svg)
if(UNIX AND NOT APPLE)
    # The desktop's portal says whether it is light or dark.
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    target_link_libraries(carom_editor PRIVATE Qt6::DBus)
endif()
target_compile_definitions(carom_editor PUBLIC CAROM_VERSION="${PROJECT_VERSION}")

target_precompile_headers(carom_editor PRIVATE
    <QApplication> <QBoxLayout> <QGraphicsView> <QLabel> <QMainWindow> <QMenuBar> <QMouseEvent> <QPainter>
    <QTimer> <QUndoStack> <filesystem> <span> <tl/expected.hpp>)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.json)
qt_add_resources(carom_editor assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})
qt_add_resources(carom_editor samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${samples})

# qt_add_translations would do this, but its package brings Designer, Assistant and Qt Quick with it.
find_program(CAROM_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
foreach(language en zh_CN)
    set(texts ${PROJECT_SOURCE_DIR}/resources/translations/carom_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/carom_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${CAROM_LRELEASE} -silent ${texts} -qm ${compiled} DEPENDS ${texts} VERBATIM)
    qt_add_resources(carom_editor ${language} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()
