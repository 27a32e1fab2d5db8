#include "editor/window/menus/menus.h"

#include <QMainWindow>
#include <QMenu>

namespace carom::editor {

void showContextMenu(const WindowParts& parts, QPoint globalPosition) {
    auto* menu = new QMenu(&parts.window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (parts.document().selectedCells()) {
        parts.actions.fill(*menu, {{action::editCut, action::editCopy, action::editPaste,
                                    action::editDuplicate, action::editDelete}});
    } else if (parts.document().selection().empty()) {
        parts.actions.fill(*menu, {{action::editPaste, action::editSelectAll},
                                   {action::mapInsert, action::mapTerrain},
                                   {action::viewFit}});
    } else {
        parts.actions.fill(
            *menu,
            {{action::editCut, action::editCopy, action::editPaste, action::editDuplicate, action::editArray,
              action::editDelete},
             {action::editSelectType},
             {action::objectRename, action::objectGroup, action::objectUngroup, action::prefabInstanceMenu},
             {action::objectFlipX, action::objectFlipZ, action::objectRotateLeft, action::objectRotateRight,
              action::objectTransformEach, action::objectAlign},
             {action::objectUnion, action::objectSubtract},
             {action::objectHitbox, action::viewFitSelection}});
    }
    menu->addSeparator();
    if (const std::optional<Vec2> place = parts.tab().canvas().pointerPlace()) {
        // It keeps the place, since the pointer will have left it and the camera may move on.
        const QAction& play = *parts.actions[action::simulationPlayFromHere];
        menu->addAction(play.text() + '\t' + play.shortcut().toString(QKeySequence::NativeText), menu,
                        [parts, place] { parts.tab().playFrom(*place); });
    }
    if (parts.isSimulating()()) {
        menu->addAction(parts.actions[action::viewFollow]);
    }
    menu->popup(globalPosition);
}

} // namespace carom::editor
