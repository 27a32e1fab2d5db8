# Brings the translation files up to date with the source: cmake -P resources/translations/update.cmake
# With -DFOLDER=path before -P, it updates the copies in that folder.
cmake_minimum_required(VERSION 3.25)

set(root ${CMAKE_CURRENT_LIST_DIR}/../..)
if(NOT FOLDER)
    set(FOLDER ${CMAKE_CURRENT_LIST_DIR})
endif()
find_program(LUPDATE lupdate HINTS ${QT_TOOLS} /usr/lib/qt6/bin REQUIRED)

# With no locations and no obsolete entries, a file changes only when a text does.
set(scan ${LUPDATE} ${root}/core ${root}/editor -I ${root} -tr-function-alias QT_TRANSLATE_NOOP+=CAROM_TEXT
    -locations none -no-obsolete -disable-heuristic similartext)
execute_process(COMMAND ${scan} -ts ${FOLDER}/carom_zh_CN.ts OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${scan} -pluralonly -ts ${FOLDER}/carom_en.ts OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
