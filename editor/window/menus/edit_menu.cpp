#include "core/map/edit/clippings.h"
#include "core/map/edit/edits.h"
#include "core/map/edit/transforms.h"
#include "editor/base/text.h"
#include "editor/document/map_clipboard.h"
#include "editor/window/menus/cell_commands.h"
#include "editor/window/menus/menus.h"
#include "editor/window/repeat/repeat_commands.h"

#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {
namespace {

/// Without a place, the objects keep their coordinates.
void paste(const WindowParts& parts, std::optional<Vec2> place) {
    MapTab& tab = parts.tab();
    const Result<Map> clipping = clippingOnClipboard();
    // Another map may have finished opening meanwhile.
    if (parts.workspace.current() != &tab) {
        parts.workspace.bringForward(&tab);
    }
    if (clipping && holdsCells(*clipping)) {
        pasteCellsAt(parts, *clipping, place);
        return;
    }
    parts.document().edit(Tr::tr("Paste"), [&](const Map& map) {
        return clipping.and_then([&](const Map& copied) {
            Aabb extent = Aabb::none();
            for (const ObjectPtr& object : copied.objects) {
                extent = extent.merged(object->extent());
            }
            // Whole grid steps, so that what was on the grid stays on it.
            const auto pasteBy = [&](Vec2 offset) {
                return pasteObjects(map, copied, offset, parts.document().enteredGroup());
            };
            return place ? keepWholePixels(pasteBy(parts.grid().nearestOffset(*place - extent.centre())))
                         : pasteBy({});
        });
    });
    parts.tab().canvas().reveal(parts.document().selectionBounds());
}

void selectWhere(Document& document, const std::function<bool(const IndexedObject&)>& wanted) {
    Selection keys;
    for (const IndexedObject& entry : document.index().entries()) {
        if (wanted(entry)) {
            keys.push_back(entry.key);
        }
    }
    document.select(std::move(keys));
}

void addHistoryCommands(const WindowParts& parts, QMenu* menu) {
    const auto can = [parts](bool (QUndoStack::*move)() const) {
        return [parts, move] {
            return parts.workspace.current() != nullptr &&
                   (parts.document().inGesture() || (parts.document().history().*move)());
        };
    };
    QAction* undo =
        parts.actions.add(menu, "edit.undo", Tr::tr("&Undo"), [parts] { parts.document().undo(); })
            .keys(QKeySequence::Undo)
            .when(can(&QUndoStack::canUndo))
            .action();
    QAction* redo =
        parts.actions.add(menu, "edit.redo", Tr::tr("&Redo"), [parts] { parts.document().redo(); })
            .keys(QKeySequence::Redo, {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}})
            .when(can(&QUndoStack::canRedo))
            .action();
    QObject::connect(&parts.workspace, &Workspace::statusChanged, menu, [parts, undo, redo] {
        const QUndoStack* history = parts.workspace.current() ? &parts.document().history() : nullptr;
        const QString done = history ? history->undoText() : QString();
        const QString undone = history ? history->redoText() : QString();
        undo->setText(done.isEmpty() ? Tr::tr("&Undo") : Tr::tr("&Undo %1").arg(done));
        redo->setText(undone.isEmpty() ? Tr::tr("&Redo") : Tr::tr("&Redo %1").arg(undone));
    });
}

void addSelectionCommands(const WindowParts& parts, QMenu* menu) {
    ActionSet& actions = parts.actions;
    actions.add(menu, action::editSelectAll, Tr::tr("Select &All"), [parts] { parts.document().selectAll(); })
        .keys(QKeySequence::SelectAll)
        .when(parts.hasMap());
    actions.add(menu, "edit.selectNone", Tr::tr("Select &None"), [parts] { parts.document().select({}); })
        .keys({{"Ctrl+Shift+A"}})
        .when(parts.hasSelected());
    const auto invert = [parts] {
        const GroupNumber entered = parts.document().index().numberOf(parts.document().enteredGroup());
        selectWhere(parts.document(), [entered](const IndexedObject& entry) {
            return !entry.selected && (entered == GroupNumber::None || entry.asOne == entered);
        });
    };
    actions.add(menu, "edit.invertSelection", Tr::tr("&Invert Selection"), invert)
        .keys({{"Ctrl+I"}})
        .when(parts.hasMap());
    const auto sameType = [parts] {
        std::set<std::string> types;
        for (const ObjectPtr& object : parts.document().selectedObjects()) {
            types.insert(object->type);
        }
        selectWhere(parts.document(),
                    [&](const IndexedObject& entry) { return types.contains(entry.object->type); });
    };
    actions.add(menu, action::editSelectType, Tr::tr("Select All &of This Type"), sameType)
        .keys({{"Ctrl+Alt+A"}})
        .when(parts.hasSelected());
}

} // namespace

void addEditMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&Edit"));
    ActionSet& actions = parts.actions;
    addHistoryCommands(parts, menu);
    menu->addSeparator();
    const auto cut = [parts] {
        if (Document& document = parts.document(); copyToClipboard(document)) {
            document.editSelection(Tr::tr("Cut"), removeObjects);
        }
    };
    actions.add(menu, action::editCut, Tr::tr("Cu&t"), cut).keys(QKeySequence::Cut).when(parts.hasSelected());
    actions.add(menu, action::editCopy, Tr::tr("&Copy"), [parts] { copyToClipboard(parts.document()); })
        .keys(QKeySequence::Copy)
        .when(parts.hasSelected());
    actions.add(menu, action::editPaste, Tr::tr("&Paste"), [parts] { paste(parts, parts.dropPoint()); })
        .keys(QKeySequence::Paste)
        .when(parts.hasMap());
    actions.add(menu, "edit.pasteInPlace", Tr::tr("Paste in P&lace"), [parts] { paste(parts, std::nullopt); })
        .keys({{"Ctrl+Shift+V"}})
        .when(parts.hasMap());
    actions.add(menu, action::editDuplicate, Tr::tr("Duplicat&e"), [parts] { duplicateSelection(parts); })
        .keys({{"Ctrl+D"}})
        .when(parts.hasSelected());
    actions.add(menu, action::editArray, Tr::tr("Arra&y…"), [parts] { startArray(parts); })
        .keys({{"Ctrl+Shift+D"}})
        .when(parts.hasSelected());
    parts.addEdit(menu, action::editDelete, Tr::tr("&Delete"), removeObjects)
        .keys(QKeySequence::Delete, {{"Backspace"}});
    menu->addSeparator();
    addSelectionCommands(parts, menu);
    divertToCells(parts);
}

} // namespace carom::editor
