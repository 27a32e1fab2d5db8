find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Svg Widgets)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(carom_editor STATIC ${sources})
carom_warnings(carom_editor)
set_target_properties(carom_editor PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(carom_editor PUBLIC carom_core Qt6::Widgets PRIVATE Qt6::Concurrent Qt6::Svg)
target_compile_definitions(carom_editor PUBLIC CAROM_VERSION="${PROJECT_VERSION}")

target_precompile_headers(carom_editor PRIVATE
    <QApplication> <QBoxLayout> <QGraphicsView> <QLabel> <QMainWindow> <QMenuBar> <QMouseEvent> <QPainter>
    <QTimer> <QUndoStack> <filesystem> <span> <tl/expected.hpp>)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.json)
qt_add_resources(carom_editor assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})
qt_add_resources(carom_editor samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${samples})
