#include "core/map/edit/repeat/arrays.h"
#include "editor/base/snap_grid.h"
#include "editor/base/text.h"
#include "editor/window/repeat/repeat_commands.h"

#include <QUndoStack>

namespace carom::editor {
namespace {

/// What a step of the history duplicated. The step owns it, so it is undone, redone and dropped with it,
/// and never describes other objects that came to have the same keys.
struct DuplicateRecord : QUndoCommand {
    DuplicateRecord(QUndoCommand* step, Vec2 from, Selection made)
        : QUndoCommand(step), originalCentre(from), copies(std::move(made)) {}

    Vec2 originalCentre;
    Selection copies;
};

/// Null if no step that is done is a duplicate.
const DuplicateRecord* lastDuplicateIn(const QUndoStack& history) {
    for (int step = history.index() - 1; step >= 0; --step) {
        if (const auto* record = dynamic_cast<const DuplicateRecord*>(history.command(step)->child(0))) {
            return record;
        }
    }
    return nullptr;
}

} // namespace

void duplicateSelection(const WindowParts& parts) {
    Document& document = parts.document();
    document.cancelGesture();
    if (document.selection().empty()) {
        return;
    }
    const QUndoStack& history = document.history();
    const Aabb extent = tightExtentOf(document.map(), document.selection());
    const Vec2 centre = extent.centre();
    const DuplicateRecord* last = lastDuplicateIn(history);
    const Vec2 offset = last != nullptr && last->copies == document.selection()
                            ? roundEdited(centre - last->originalCentre)
                            : Vec2{};
    const Vec2 usual = Vec2{1, -1} * 2 * shownGrid(parts.preferences.options()).stepInMetres();
    if (document.editSelection(
            commandName(*parts.actions[action::editDuplicate]), [&](const Map& map, auto keys) {
                return keepWholePixels(offset == Vec2{} ? duplicateObjects(map, keys, usual)
                                                        : arrayInRow(map, keys, 2, offset),
                                       extent);
            })) {
        // The stack hands out its steps only as constants.
        new DuplicateRecord(const_cast<QUndoCommand*>(history.command(history.index() - 1)), centre,
                            document.selection());
        parts.tab().canvas().reveal(document.selectionBounds());
    }
}

} // namespace carom::editor
