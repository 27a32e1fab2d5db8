#include "editor/tools/select/cell_edits.h"

#include "core/map/edit/pixels.h"
#include "editor/base/shown_units.h"

namespace carom::editor {

bool isOnSelectedCells(const Document& document, Vec2 point) {
    const std::optional<CellSelection>& cells = document.selectedCells();
    return cells && boundsOf(*document.map().terrain, cells->block).contains(point);
}

bool previewCells(Document& document, const QString& name, const Selection& keys, const CellsEdit& edit) {
    CellSelection placed;
    Selection added;
    const bool done = document.preview(name, [&](const Map& map) {
        return edit(map).map([&](CellEdit made) {
            placed = std::move(made.placed);
            for (const ObjectChange& change : made.patch.objects) {
                if (!change.before) {
                    added.push_back(change.key());
                }
            }
            return settleOnPixels(std::move(made.patch), shownUnits());
        });
    });
    if (done) {
        document.selectCells(std::move(placed), added.empty() ? keys : added);
    }
    return done;
}

bool editCells(Document& document, const QString& name, const Selection& keys, const CellsEdit& edit) {
    document.cancelGesture();
    const bool done = previewCells(document, name, keys, edit);
    document.endGesture();
    return done;
}

} // namespace carom::editor
