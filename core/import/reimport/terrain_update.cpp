#include "core/import/reimport/terrain_update.h"

#include "core/base/limits.h"
#include "core/import/import_phrases.h"

namespace carom {
namespace {

struct PaintedCell {
    Cell cell;
    std::int64_t value = 0;
};

/// Resizing a terrain in Carom keeps each cell's column and row, so they are compared by those.
std::vector<PaintedCell> paintSince(const Terrain& last, const Terrain& current) {
    std::vector<PaintedCell> paint;
    for (Cell cell; cell.row < std::ssize(current.rows); ++cell.row) {
        for (cell.column = 0; current.valueAt(cell); ++cell.column) {
            if (const std::int64_t value = *current.valueAt(cell); value != last.valueAt(cell).value_or(0)) {
                paint.push_back({cell, value});
            }
        }
    }
    // Where several fall on one larger cell, a blocked one wins.
    std::ranges::stable_partition(paint,
                                  [](const PaintedCell& one) { return one.value != Terrain::blocked; });
    return paint;
}

bool hasSameDimensions(const Terrain& a, const Terrain& b) {
    return a.width == b.width && a.height == b.height && a.cellSize == b.cellSize;
}

/// The source's cells, with Carom's width, height and cell size wherever the source has not changed its own.
Terrain onMergedGrid(const Terrain& last, const Terrain& current, const Terrain& fresh) {
    const auto merged = [&](auto measure) {
        const bool isUnchanged = last.hasArea() && last.*measure == fresh.*measure;
        return !fresh.hasArea() || isUnchanged ? current.*measure : fresh.*measure;
    };
    Terrain terrain{merged(&Terrain::width), merged(&Terrain::height), merged(&Terrain::cellSize),
                    fresh.rows};
    if (static_cast<double>(terrain.width) * static_cast<double>(terrain.height) > limits::terrainCells) {
        return fresh;
    }
    if (terrain.width != fresh.width || terrain.height != fresh.height) {
        terrain.rows.resize(terrain.height);
        for (std::vector<std::int64_t>& row : terrain.rows) {
            row.resize(terrain.width);
        }
    }
    return terrain;
}

/// False if the terrain has no such cell.
bool paintCell(Terrain& terrain, Cell cell, std::int64_t value) {
    const bool isThere = terrain.valueAt(cell).has_value();
    if (isThere) {
        terrain.rows[cell.row][cell.column] = value;
    }
    return isThere;
}

/// Paints the cell under the area's middle, and each whose own middle is in it. False if there is none.
bool paintArea(Terrain& terrain, const Aabb& area, std::int64_t value) {
    bool isPainted = paintCell(terrain, terrain.cellAt(area.centre()), value);
    const Cell first = terrain.cellAt(area.min);
    const Cell last = terrain.cellAt(area.max);
    for (int row = std::max(first.row, 0); row <= last.row && row < std::ssize(terrain.rows); ++row) {
        for (Cell cell{std::max(first.column, 0), row}; cell.column <= last.column && terrain.valueAt(cell);
             ++cell.column) {
            const Vec2 middle = terrain.boundsOf(cell).centre();
            if (area.contains(middle) && middle.x < area.max.x && middle.z < area.max.z) {
                isPainted = paintCell(terrain, cell, value);
            }
        }
    }
    return isPainted;
}

void reportGrid(const Terrain& last, const Terrain& current, const Terrain& merged,
                std::vector<Message>& notes) {
    const auto isOverruled = [&](auto measure) {
        return (!last.hasArea() || current.*measure != last.*measure) && current.*measure != merged.*measure;
    };
    if (isOverruled(&Terrain::width) || isOverruled(&Terrain::height)) {
        notes.emplace_back(phrases::terrainResized, current.width, current.height, merged.width,
                           merged.height);
    }
    if (isOverruled(&Terrain::cellSize)) {
        notes.emplace_back(phrases::cellsResized, asLength(current.cellSize, merged.cellSize),
                           asLength(merged.cellSize, current.cellSize));
    }
}

} // namespace

std::shared_ptr<const Terrain> updatedTerrain(const Terrain& last,
                                              const std::shared_ptr<const Terrain>& current,
                                              const std::shared_ptr<const Terrain>& fresh, Vec2 shift,
                                              std::vector<Message>& notes) {
    const bool staysRemoved = !current->hasArea() && last.hasArea() && hasSameDimensions(last, *fresh);
    if (*fresh == last || staysRemoved) {
        return current;
    }
    notes.emplace_back(phrases::terrainUpdated);
    const std::vector<PaintedCell> paint = paintSince(last, *current);
    if (!current->hasArea() || (paint.empty() && (!fresh->hasArea() || hasSameDimensions(last, *current)))) {
        return fresh;
    }
    const auto merged = std::make_shared<Terrain>(onMergedGrid(last, *current, *fresh));
    reportGrid(last, *current, *merged, notes);
    const bool isByPosition = merged->cellSize != current->cellSize;
    const Cell by = fresh->hasArea() ? fresh->cellAt(shift) : current->cellAt(shift);
    std::size_t lost = 0;
    for (const auto& [cell, value] : paint) {
        const bool isKept = isByPosition
                                ? paintArea(*merged, current->boundsOf(cell).moved(shift), value)
                                : paintCell(*merged, {cell.column + by.column, cell.row + by.row}, value);
        lost += isKept ? 0 : 1;
    }
    if (isByPosition && !paint.empty()) {
        notes.emplace_back(phrases::paintPlaced, asLength(merged->cellSize, current->cellSize),
                           asLength(current->cellSize, merged->cellSize));
    }
    if (lost > 0) {
        notes.emplace_back(phrases::paintLost, lost);
    }
    return merged;
}

Result<void> checkPaintSurvives(const Terrain& last, const Terrain& current, const Imported& fresh) {
    const bool becomesBoxes = std::ranges::any_of(
        fresh.notes, [](const Message& note) { return note.phrase.code == phrases::cellsMadeBoxes.code; });
    if (!becomesBoxes || !last.hasArea()) {
        return {};
    }
    const std::vector<PaintedCell> paint = paintSince(last, current);
    if (paint.empty()) {
        return {};
    }
    return failure(phrases::paintBlocksUpdate, paint.size(), paint.front().cell.column,
                   paint.front().cell.row);
}

} // namespace carom
