#include "core/base/limits.h"
#include "editor/base/text.h"
#include "editor/tools/select/cell_edits.h"
#include "editor/tools/tool_descriptor.h"

#include <algorithm>
#include <cmath>

namespace carom::editor {
namespace {

const ToolSetting cellsTakeObjects{
    {"terrainSelect.objects", CAROM_TEXT("core", "With objects"),
     CAROM_TEXT("core", "A new selection also takes the objects that lie mostly on its cells.")},
    true};

/// Drags out a rectangle of cells.
class CellBand : public Drag {
public:
    CellBand(const ToolContext& context, const Pointer& pressed) : context_(context), start_(pressed.at) {}

    void update(const Pointer& pointer) override {
        const Aabb band = Aabb::between(start_, pointer.at);
        if (!band.meets(terrain().bounds())) {
            context_.document.select({});
            return;
        }
        const CellBlock block{nearestCell(band.min), nearestCell(band.max)};
        if (const std::optional<CellSelection>& old = context_.document.selectedCells();
            std::exchange(started_, true) && old && old->block.first == block.first &&
            old->block.last == block.last) {
            return;
        }
        context_.document.selectCells({block}, context_.options.get<bool>(cellsTakeObjects) ? objectsOn(block)
                                                                                            : Selection());
    }

    void paint(Painter& painter) const override {
        if (const std::optional<CellSelection>& cells = context_.document.selectedCells()) {
            const Aabb area = boundsOf(terrain(), cells->block);
            const Vec2 size = area.size() / terrain().cellSize;
            painter.badge({area.centre().x, area.min.z},
                          Tr::tr("%1 × %2 cells").arg(briefNumber(size.x), briefNumber(size.z)));
        }
    }

private:
    const Terrain& terrain() const { return *context_.document.map().terrain; }

    Cell nearestCell(Vec2 point) const {
        const Cell cell = terrain().cellAt(point);
        return {std::clamp(cell.column, 0, static_cast<int>(terrain().width) - 1),
                std::clamp(cell.row, 0, static_cast<int>(terrain().height) - 1)};
    }

    Selection objectsOn(const CellBlock& block) const {
        const ObjectIndex& index = context_.document.index();
        const Aabb area = boundsOf(terrain(), block);
        Selection touched;
        for (const IndexedObject& entry : index.entries()) {
            if (entry.isSelectable() && entry.extent.meets(area)) {
                touched.push_back(entry.key);
            }
        }
        return objectsOnCells(context_.document.map(), index.withWholeGroups(std::move(touched)), block);
    }

    const ToolContext& context_;
    Vec2 start_;
    bool started_ = false;
};

/// Moves the selected cells, or with Ctrl or Alt a copy of them.
class CellMove : public Drag {
public:
    CellMove(Document& document, const Pointer& pressed)
        : document_(document), cells_(*document.selectedCells()), keys_(document.selection()),
          grabbed_(pressed.at) {}

    void update(const Pointer& pointer) override {
        const Vec2 delta = (pointer.at - grabbed_) / document_.map().terrain->cellSize;
        const auto whole = [](double cells) {
            constexpr double furthest = limits::terrainCells;
            return static_cast<int>(std::round(std::clamp(cells, -furthest, furthest)));
        };
        Cell by{whole(delta.x), whole(delta.z)};
        if (pointer.shift()) {
            (std::abs(delta.x) < std::abs(delta.z) ? by.column : by.row) = 0;
        }
        const std::pair wanted{by, pointer.control() || pointer.alt()};
        if (std::exchange(asked_, wanted) == wanted || show(by, wanted.second)) {
            return;
        }
        // A drag past the left or the bottom edge ends against it.
        const Cell first = cells_.block.first;
        const Cell held{std::max(by.column, std::min(0, -first.column)),
                        std::max(by.row, std::min(0, -first.row))};
        if (held != by) {
            show(held, wanted.second);
        }
    }

    void paint(Painter& painter) const override {
        if (const std::optional<CellSelection>& cells = document_.selectedCells()) {
            const Aabb area = boundsOf(*document_.map().terrain, cells->block);
            const QString text =
                asked_.second ? Tr::tr("Copy by %1, %2 cells") : Tr::tr("Move by %1, %2 cells");
            painter.badge(
                {area.centre().x, area.min.z},
                text.arg(cells->block.first.column - cells_.block.first.column)
                    .arg((cells->block.first.row - cells_.block.first.row) * (shownUnits().yDown ? -1 : 1)));
        }
    }

private:
    bool show(Cell by, bool asCopy) {
        // A copy that has not left the original would only double the objects.
        const bool copies = asCopy && by != Cell{0, 0};
        return previewCells(
            document_, copies ? Tr::tr("Copy Terrain") : Tr::tr("Move Terrain"), keys_,
            [&](const Map& map) { return (copies ? copyCells : moveCells)(map, cells_, keys_, by); });
    }

    Document& document_;
    CellSelection cells_;
    Selection keys_;
    Vec2 grabbed_;
    /// The last offset, and whether it was for a copy.
    std::pair<Cell, bool> asked_{{0, 0}, false};
};

class CellSelectTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        if (isOnSelectedCells(document(), pressed.at)) {
            return std::make_unique<CellMove>(document(), pressed);
        }
        if (const Result<void> checked = checkCellsEditable(*document().map().terrain); !checked) {
            emit document().refused(toText(checked.error()));
            return nullptr;
        }
        return std::make_unique<CellBand>(context(), pressed);
    }

    void click(const Pointer& pointer) override {
        if (!isOnSelectedCells(document(), pointer.at)) {
            document().select({});
        }
    }

    Qt::CursorShape cursorAt(const Pointer& pointer) const override {
        return isOnSelectedCells(document(), pointer.at) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }
};

} // namespace

ToolDescriptor terrainSelectTool() {
    return {
        .action = ActionId("tool.selectTerrain"),
        .icon = "select-cells",
        .title = Tr::tr("Select Terrain"),
        .key = {"Shift+S"},
        .hint = Tr::tr(
            "Drag to select cells, then drag them to move · Ctrl+drag copies · Arrows nudge · Delete clears"),
        .group = ToolGroup::Terrain,
        .sharesButton = true,
        .settings = {&cellsTakeObjects},
        .make = toolFactory<CellSelectTool>()};
}

} // namespace carom::editor
