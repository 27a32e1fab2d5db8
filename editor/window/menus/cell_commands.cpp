#include "editor/window/menus/cell_commands.h"

#include "editor/base/text.h"
#include "editor/document/map_clipboard.h"
#include "editor/tools/select/cell_edits.h"

namespace carom::editor {
namespace {

void removeSelectedCells(Document& document, const CellSelection& cells, const QString& name) {
    document.editSelection(name, [&](const Map& map, auto keys) { return removeCells(map, cells, keys); });
}

void revealSelectedCells(const WindowParts& parts) {
    const Document& document = parts.document();
    parts.tab().canvas().reveal(boundsOf(*document.map().terrain, document.selectedCells()->block));
}

} // namespace

void divertToCells(const WindowParts& parts) {
    const auto divert = [&](ActionId id, const std::function<void(Document&, const CellSelection&)>& run) {
        const auto hasCells = [parts] { return parts.hasMap()() && parts.document().selectedCells(); };
        parts.actions.command(id).divert(hasCells, [parts, run] {
            // Cancelling a drag may end the selection.
            parts.document().cancelGesture();
            if (const std::optional<CellSelection> cells = parts.document().selectedCells()) {
                run(parts.document(), *cells);
            }
        });
    };
    divert(action::editCopy,
           [](Document& document, const CellSelection& cells) { copyToClipboard(document, cells.block); });
    divert(action::editCut, [](Document& document, const CellSelection& cells) {
        if (copyToClipboard(document, cells.block)) {
            removeSelectedCells(document, cells, Tr::tr("Cut"));
        }
    });
    divert(action::editDelete, [](Document& document, const CellSelection& cells) {
        removeSelectedCells(document, cells, Tr::tr("Clear Terrain"));
    });
    divert(action::editDuplicate, [parts](Document& document, const CellSelection& cells) {
        const Cell beside{cells.block.last.column - cells.block.first.column + 1, 0};
        if (editCells(document, Tr::tr("Copy Terrain"), {},
                      [&](const Map& map) { return copyCells(map, cells, document.selection(), beside); })) {
            revealSelectedCells(parts);
        }
    });
}

void pasteCellsAt(const WindowParts& parts, const Map& clipping, std::optional<Vec2> place) {
    if (editCells(parts.document(), Tr::tr("Paste"), {},
                  [&](const Map& map) { return pasteCells(map, clipping, place); })) {
        parts.workspace.setTool(ToolId::TerrainSelect);
        revealSelectedCells(parts);
    }
}

} // namespace carom::editor
