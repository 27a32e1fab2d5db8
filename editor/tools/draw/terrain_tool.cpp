#include "core/map/edit/edits.h"
#include "core/map/terrain_areas.h"
#include "editor/base/text.h"
#include "editor/tools/draw/draw_settings.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_descriptor.h"

namespace carom::editor {
namespace {

/// A map with no terrain gets one at the first stroke, large enough for what it holds.
std::shared_ptr<const Terrain> terrainToPaint(const Map& map, Vec2 point) {
    return map.terrain->isAbsent()
               ? std::make_shared<Terrain>(terrainCovering(map.extent().merged(point), map.settings.server))
               : map.terrain;
}

Aabb boundsOfCells(const Terrain& terrain, Cell a, Cell b) {
    return terrain.boundsOf(a).merged(terrain.boundsOf(b));
}

int brushSizeIn(const Options& options) {
    return static_cast<int>(options.get<std::int64_t>(brushSizeSetting));
}

std::pair<Cell, Cell> brushCorners(Cell centre, int size) {
    const int before = (size - 1) / 2;
    return {{centre.column - before, centre.row - before}, {centre.column + size / 2, centre.row + size / 2}};
}

/// Ctrl turns any of the terrain tools into its opposite.
class TerrainStroke : public Drag {
public:
    TerrainStroke(const ToolContext& context, ToolId toolId, const Pointer& pressed)
        : context_(context), toolId_(toolId), terrain_(terrainToPaint(context.document.map(), pressed.at)),
          erases_((toolId == ToolId::Eraser) != pressed.control()), first_(terrain_->cellAt(pressed.at)),
          last_(first_) {}

    void update(const Pointer& pointer) override {
        const Cell cell = constrained(terrain_->cellAt(pointer.at), pointer);
        if (std::exchange(started_, true) && cell == last_) {
            return;
        }
        if (toolId_ == ToolId::Fill) {
            cells_ = connectedCells(*terrain_, cell);
        } else if (toolId_ == ToolId::TerrainRectangle) {
            cells_ = cellsBetween(*terrain_, first_, cell);
        } else if (pointer.shift()) {
            cells_.clear();
            brushAlong(first_, cell);
        } else {
            brushAlong(last_, cell);
        }
        last_ = cell;
        if (cells_.empty()) {
            emit context_.document.refused(Tr::tr(
                "That is outside the terrain, which starts at 0, 0. Map ▸ Terrain Size makes it larger."));
        }
        context_.document.preview(
            erases_ ? Tr::tr("Erase Terrain") : Tr::tr("Paint Terrain"), [&](const Map& map) {
                Patch patch = paintTerrain({.terrain = terrain_}, cells_, erases_ ? 0 : Terrain::blocked);
                if (patch.terrain) {
                    patch.terrain->before = map.terrain;
                }
                return patch;
            });
    }

    void paint(Painter& painter) const override {
        if (toolId_ == ToolId::TerrainRectangle) {
            const Aabb area = boundsOfCells(*terrain_, first_, last_);
            const Vec2 cells = area.size() / terrain_->cellSize;
            painter.strokeBox(area, {painter.theme().accent});
            painter.badge({area.centre().x, area.min.z},
                          Tr::tr("%1 × %2 cells").arg(briefNumber(cells.x), briefNumber(cells.z)));
        }
    }

private:
    /// Shift gives a square, or a line along an axis.
    Cell constrained(Cell cell, const Pointer& pointer) const {
        const int across = cell.column - first_.column;
        const int up = cell.row - first_.row;
        if (!pointer.shift() || toolId_ == ToolId::Fill) {
            return cell;
        }
        if (toolId_ == ToolId::TerrainRectangle) {
            const int side = std::max(std::abs(across), std::abs(up));
            return {first_.column + (across < 0 ? -side : side), first_.row + (up < 0 ? -side : side)};
        }
        return std::abs(across) < std::abs(up) ? Cell{first_.column, cell.row}
                                               : Cell{cell.column, first_.row};
    }

    void brushAlong(Cell from, Cell to) {
        const int size = brushSizeIn(context_.options);
        for (const Cell centre : cellsAlong(*terrain_, from, to, size)) {
            const auto [low, high] = brushCorners(centre, size);
            std::ranges::copy(cellsBetween(*terrain_, low, high), std::back_inserter(cells_));
        }
    }

    const ToolContext& context_;
    ToolId toolId_;
    std::shared_ptr<const Terrain> terrain_;
    bool erases_;
    Cell first_;
    Cell last_;
    bool started_ = false;
    std::vector<Cell> cells_;
};

class TerrainTool : public Tool {
public:
    TerrainTool(const ToolContext& context, ToolId toolId) : Tool(context), toolId_(toolId) {}

    std::unique_ptr<Drag> startDrag(const Pointer& pressed) override {
        if (!terrain().hasArea() && !terrain().isAbsent()) {
            emit document().refused(
                Tr::tr("This terrain has no cells to paint. Use Map ▸ Terrain Size to fix it."));
            return nullptr;
        }
        return std::make_unique<TerrainStroke>(context(), toolId_, pressed);
    }

    void click(const Pointer& pointer) override {
        if (const std::unique_ptr<Drag> stroke = startDrag(pointer)) {
            stroke->update(pointer);
        }
    }

    void paint(Painter& painter, const std::optional<Pointer>& hover) const override {
        if (hover && terrain().hasArea()) {
            const bool isBrush = toolId_ == ToolId::Brush || toolId_ == ToolId::Eraser;
            const auto [low, high] =
                brushCorners(terrain().cellAt(hover->at), isBrush ? brushSizeIn(context().options) : 1);
            const Aabb area = boundsOfCells(terrain(), low, high);
            const QRgb colour = area.meets(terrain().bounds().grown(-terrain().cellSize / 4))
                                    ? painter.theme().accent
                                    : painter.theme().mutedText;
            painter.fillBox(area, faded(colour, 0.2));
            painter.strokeBox(area, {colour});
        }
    }

private:
    const Terrain& terrain() const { return *document().map().terrain; }

    ToolId toolId_;
};

} // namespace

ToolDescriptor brushTool() {
    return {.action = ActionId("tool.brush"),
            .icon = "brush",
            .title = Tr::tr("Terrain Brush"),
            .key = {"B"},
            .hint =
                Tr::tr("Drag to block cells · Shift draws a line · Ctrl erases · [ and ] change the size"),
            .group = ToolGroup::Terrain,
            .settings = {&brushSizeSetting},
            .make = toolFactory<TerrainTool>(ToolId::Brush)};
}

ToolDescriptor terrainRectangleTool() {
    return {.action = ActionId("tool.cells"),
            .icon = "cells",
            .title = Tr::tr("Terrain Rectangle"),
            .key = {"Shift+B"},
            .hint = Tr::tr("Drag to block a rectangle of cells · Shift makes a square · Ctrl erases"),
            .group = ToolGroup::Terrain,
            .sharesButton = true,
            .make = toolFactory<TerrainTool>(ToolId::TerrainRectangle)};
}

ToolDescriptor fillTool() {
    return {.action = ActionId("tool.fill"),
            .icon = "fill",
            .title = Tr::tr("Terrain Fill"),
            .key = {"F"},
            .hint = Tr::tr("Click to block a connected area · Ctrl+click erases one"),
            .group = ToolGroup::Terrain,
            .sharesButton = true,
            .make = toolFactory<TerrainTool>(ToolId::Fill)};
}

ToolDescriptor eraserTool() {
    return {.action = ActionId("tool.eraser"),
            .icon = "eraser",
            .title = Tr::tr("Terrain Eraser"),
            .key = {"E"},
            .hint = Tr::tr("Drag to free cells · Shift draws a line · [ and ] change the size"),
            .group = ToolGroup::Terrain,
            .sharesButton = true,
            .settings = {&brushSizeSetting},
            .make = toolFactory<TerrainTool>(ToolId::Eraser)};
}

} // namespace carom::editor
