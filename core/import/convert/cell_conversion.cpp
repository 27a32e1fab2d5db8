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
        // Brushes that make the same obstacle merge, so each stands for the first such. 0 is for those not
        // filled in.
        std::vector<std::uint32_t> labels(1);
        std::map<std::tuple<std::string, PartUse, std::string>, std::uint32_t> firstOfPart;
        for (const Brush& brush : layer.brushes) {
            const bool isFilled = !brush.figures && uses_[brush.part] != PartUse::LeftOut;
            const auto number = static_cast<std::uint32_t>(labels.size());
            const Part& part = level_.parts[brush.part];
            const std::tuple alike{part.formerKind.value_or(part.name.kind), uses_[brush.part],
                                   brush.className};
            labels.push_back(isFilled ? firstOfPart.try_emplace(alike, number).first->second : 0);
        }
        if (firstOfPart.empty()) {
            return;
        }
        const std::optional<Cell> first = placeOnGrid(layer);
        constexpr std::uint32_t oddRow = 1U << 31U;
        const auto labelUnlessTerrain = [&](int column, int row) -> std::uint32_t {
            const std::uint32_t label = labels[layer.at(column, row)];
            const bool isTerrain = label != 0 && first &&
                                   uses_[layer.brushes[label - 1].part] == PartUse::Solid &&
                                   block(first->column + column, first->row + row);
            // Each row of one-way cells can be stood on, so rows do not merge.
            const bool isOddOneWay =
                label != 0 && row % 2 == 1 && uses_[layer.brushes[label - 1].part] == PartUse::OneWay;
            return isTerrain ? 0 : label | (isOddOneWay ? oddRow : 0);
        };
        forEachBlock(layer.columns, layer.rows, labelUnlessTerrain,
                     [&](std::uint32_t label, const CellBlock& cells) {
                         const Brush& brush = layer.brushes[(label & ~oddRow) - 1];
                         const Part& part = level_.parts[brush.part];
                         maker_.addBox(patternFor(brush), boxOf(layer.corner, layer.cellSize, cells),
                                       part.name.joined());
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

    MadeObstacle patternFor(const Brush& brush) const {
        MadeObstacle pattern{obstacleIn(level_.parts[brush.part], uses_[brush.part], brush.className)};
        pattern.object.name = brush.name;
        for (const auto& [name, value] : brush.properties) {
            pattern.object.custom.push_back({name, value});
        }
        return pattern;
    }

    void addShapedCells(const CellLayer& layer) {
        if (std::ranges::none_of(layer.brushes,
                                 [](const Brush& brush) { return brush.figures || !brush.others.empty(); })) {
            return;
        }
        for (int row = 0; row < layer.rows; ++row) {
            for (int column = 0; column < layer.columns;) {
                const std::uint32_t cell = layer.at(column, row);
                CellBlock run{{column, row}, {}};
                while (column < layer.columns && layer.at(column, row) == cell) {
                    run.last = {column++, row};
                }
                if (cell == 0) {
                    continue;
                }
                addShapedRun(layer, layer.brushes[cell - 1], run);
                for (const Brush& other : layer.brushes[cell - 1].others) {
                    addShapedRun(layer, other, run);
                }
            }
        }
    }

    /// `run` is cells in one row that all hold the brush.
    void addShapedRun(const CellLayer& layer, const Brush& brush, const CellBlock& run) {
        if (!brush.figures || uses_[brush.part] == PartUse::LeftOut) {
            return;
        }
        const MadeObstacle pattern = patternFor(brush);
        const std::string label = level_.parts[brush.part].name.joined();
        const auto placeAt = [&](int column) {
            return brush.place.then(
                Affine::moving(cornerOfCell(layer.corner, layer.cellSize, column, run.first.row)));
        };
        const auto boxAt = [&](int column) {
            return plainBoxOf(*brush.figures, placeAt(column).then(toMetres_));
        };
        if (const std::optional<Aabb> box = boxAt(run.first.column);
            box && !brush.isWholeTile && joinsInRows(brush, layer.cellSize)) {
            maker_.addBox(pattern, box->merged(boxAt(run.last.column).value_or(*box)), label);
            return;
        }
        const bool mayBeTerrain = brush.isWholeTile && uses_[brush.part] == PartUse::Solid;
        for (int column = run.first.column; column <= run.last.column; ++column) {
            if (!mayBeTerrain || !blockAllOf(plainBoxOf(*brush.figures, placeAt(column)))) {
                maker_.add(pattern, *brush.figures, placeAt(column).then(toMetres_), label);
            }
        }
    }

    /// False, with nothing blocked, unless the box is whole cells of the terrain. It is in pixels.
    bool blockAllOf(const std::optional<Aabb>& box) {
        if (!box || level_.tileSize.x != level_.tileSize.z) {
            return false;
        }
        const Aabb cells{(box->min - level_.corner) / level_.tileSize.x,
                         (box->max - level_.corner) / level_.tileSize.x};
        const auto isWhole = [](Vec2 edge) { return edge == Vec2{std::round(edge.x), std::round(edge.z)}; };
        if (!isWhole(cells.min) || !isWhole(cells.max) ||
            !Aabb{{}, {1.0 * level_.columns, 1.0 * level_.rows}}.contains(cells)) {
            return false;
        }
        largeTiles_.takeCells(cells.size().x * cells.size().z);
        for (auto row = static_cast<int>(cells.min.z); row < cells.max.z; ++row) {
            for (auto column = static_cast<int>(cells.min.x); column < cells.max.x; ++column) {
                block(column, row);
            }
        }
        return true;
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
    ImportBudget largeTiles_;
};

} // namespace

Terrain convertCells(const SourceLevel& level, std::span<const PartUse> uses, const Affine& toMetres,
                     const ServerSettings& server, ObstacleMaker& maker, std::vector<Message>& notes) {
    return CellConverter(level, uses, toMetres, maker).convert(server, notes);
}

} // namespace carom
