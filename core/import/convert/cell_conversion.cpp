#include "core/import/convert/cell_conversion.h"

#include "core/import/convert/cell_blocks.h"
#include "core/import/import_phrases.h"
#include "core/io/json_value.h"
#include "core/map/validation.h"

namespace carom {
namespace {

Vec2 cornerOfCell(Vec2 corner, Vec2 cellSize, int column, int row) {
    return corner + Vec2{cellSize.x * column, cellSize.z * row};
}

class CellConverter {
public:
    CellConverter(const SourceLevel& level, std::span<const PartUse> uses, const Affine& toMetres,
                  ObstacleMaker& maker)
        : level_(level), uses_(uses), toMetres_(toMetres), maker_(maker),
          blocked_(level.columns, level.rows) {}

    Terrain convert(const ServerSettings& server, std::vector<Message>& notes) {
        for (const CellLayer& layer : level_.layers) {
            addFilledCells(layer);
            addShapedCells(layer);
        }
        offGrid_.report(notes, phrases::offGrid);
        if (!anyIsBlocked_) {
            return {};
        }
        Terrain terrain{level_.columns, level_.rows, level_.tileSize.x * toMetres_.across.x};
        if (terrain.isTooLargeFor(server)) {
            notes.emplace_back(phrases::cellsMadeBoxes, level_.columns, level_.rows, server.cellLimit(),
                               addBlockedBoxes());
            return {};
        }
        if (const Result<void> fits = checkRange(terrain.cellSize, sizeRange).and_then([&] {
                return checkPoint(terrain.bounds().max);
            });
            !fits) {
            throw ReadFailure{{Message(phrases::badImportedObject, level_.name, fits.error().cause)}};
        }
        for (int row = level_.rows - 1; row >= 0; --row) {
            std::vector<std::int64_t>& cells = terrain.rows.emplace_back();
            for (int column = 0; column < level_.columns; ++column) {
                cells.push_back(blocked_.isSolid(column, row) ? Terrain::blocked : 0);
            }
        }
        return terrain;
    }

private:
    /// Where the layer's first cell lies on the terrain's grid, if the two grids are one.
    std::optional<Cell> placeOnGrid(const CellLayer& layer) const {
        const Vec2 cells = (layer.corner - level_.corner) / level_.tileSize.x;
        const bool isOnGrid = level_.tileSize.x == level_.tileSize.z && layer.cellSize == level_.tileSize &&
                              cells == Vec2{std::round(cells.x), std::round(cells.z)} && length(cells) < 1e9;
        return isOnGrid ? std::optional(Cell{static_cast<int>(cells.x), static_cast<int>(cells.z)})
                        : std::nullopt;
    }

    Aabb boxOf(Vec2 corner, Vec2 cellSize, const CellBlock& block) const {
        const auto metresAt = [&](int column, int row) {
            return roundEdited(toMetres_(cornerOfCell(corner, cellSize, column, row)));
        };
        return Aabb::between(metresAt(block.first.column, block.first.row),
                             metresAt(block.last.column + 1, block.last.row + 1));
    }

    /// False if the terrain has no such cell.
    bool block(int column, int row) {
        if (column < 0 || row < 0 || column >= level_.columns || row >= level_.rows) {
            return false;
        }
        blocked_.setSolid(column, row, true);
        anyIsBlocked_ = true;
        return true;
    }

    void addFilledCells(const CellLayer& layer) {
        // Brushes of one part merge, so each stands for the first of its part. 0 is for those not filled in.
        std::vector<std::uint32_t> labels(1);
        std::map<std::size_t, std::uint32_t> firstOfPart;
        for (const Brush& brush : layer.brushes) {
            const bool isFilled = !brush.figures && uses_[brush.part] != PartUse::LeftOut;
            const auto number = static_cast<std::uint32_t>(labels.size());
            labels.push_back(isFilled ? firstOfPart.try_emplace(brush.part, number).first->second : 0);
        }
        if (firstOfPart.empty()) {
            return;
        }
        const std::optional<Cell> first = placeOnGrid(layer);
        const auto labelUnlessTerrain = [&](int column, int row) -> std::uint32_t {
            const std::uint32_t label = labels[layer.at(column, row)];
            const bool isTerrain = label != 0 && first &&
                                   uses_[layer.brushes[label - 1].part] == PartUse::Solid &&
                                   block(first->column + column, first->row + row);
            return isTerrain ? 0 : label;
        };
        forEachBlock(layer.columns, layer.rows, labelUnlessTerrain,
                     [&](std::uint32_t label, const CellBlock& cells) {
                         const Brush& brush = layer.brushes[label - 1];
                         const Part& part = level_.parts[brush.part];
                         maker_.addBox({obstacleIn(part, uses_[brush.part], brush.className)},
                                       boxOf(layer.corner, layer.cellSize, cells), part.name.joined());
                         if (uses_[brush.part] == PartUse::Solid) {
                             offGrid_.add(part.name.layer);
                         }
                     });
    }

    /// True if the brush is one box as wide as its cell, so that a row of them is one box too.
    static bool joinsInRows(const Brush& brush, Vec2 cellSize) {
        const std::optional<Aabb> box = plainBoxOf(*brush.figures, brush.place);
        return box && box->size().x == cellSize.x;
    }

    void addShapedCells(const CellLayer& layer) {
        if (std::ranges::none_of(layer.brushes,
                                 [](const Brush& brush) { return brush.figures != nullptr; })) {
            return;
        }
        for (int row = 0; row < layer.rows; ++row) {
            for (int column = 0; column < layer.columns;) {
                column += addShapedRun(layer, column, row);
            }
        }
    }

    /// Returns the number of cells that it converted.
    int addShapedRun(const CellLayer& layer, int column, int row) {
        const std::uint32_t cell = layer.at(column, row);
        const Brush* brush = cell != 0 ? &layer.brushes[cell - 1] : nullptr;
        if (brush == nullptr || !brush->figures || uses_[brush->part] == PartUse::LeftOut) {
            return 1;
        }
        const Part& part = level_.parts[brush->part];
        const MadeObstacle pattern{obstacleIn(part, uses_[brush->part], brush->className)};
        const auto placeAt = [&](int across) {
            const Vec2 corner = cornerOfCell(layer.corner, layer.cellSize, across, row);
            return brush->place.then(Affine::moving(corner)).then(toMetres_);
        };
        int last = column;
        const std::optional<Aabb> box = plainBoxOf(*brush->figures, placeAt(column));
        if (box && joinsInRows(*brush, layer.cellSize)) {
            while (last + 1 < layer.columns && layer.at(last + 1, row) == cell) {
                ++last;
            }
            maker_.addBox(pattern, box->merged(plainBoxOf(*brush->figures, placeAt(last)).value_or(*box)),
                          part.name.joined());
        } else {
            maker_.add(pattern, *brush->figures, placeAt(column), part.name.joined());
        }
        return last - column + 1;
    }

    std::size_t addBlockedBoxes() {
        const std::size_t before = maker_.made.size();
        MadeObstacle pattern{makeObstacle("terrain", {})};
        pattern.object.group = pattern.object.type;
        forEachBlock(
            level_.columns, level_.rows,
            [&](int column, int row) { return blocked_.isSolid(column, row) ? 1U : 0U; },
            [&](std::uint32_t /*label*/, const CellBlock& cells) {
                maker_.addBox(pattern, boxOf(level_.corner, level_.tileSize, cells), level_.name);
            });
        return maker_.made.size() - before;
    }

    const SourceLevel& level_;
    std::span<const PartUse> uses_;
    Affine toMetres_;
    ObstacleMaker& maker_;
    Bitmap blocked_;
    bool anyIsBlocked_ = false;
    NameList offGrid_;
};

} // namespace

Terrain convertCells(const SourceLevel& level, std::span<const PartUse> uses, const Affine& toMetres,
                     const ServerSettings& server, ObstacleMaker& maker, std::vector<Message>& notes) {
    return CellConverter(level, uses, toMetres, maker).convert(server, notes);
}

} // namespace carom
