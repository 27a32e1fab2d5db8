#include "core/formats/import/terrain_update.h"

#include "core/base/limits.h"
#include "core/formats/import/digests.h"
#include "core/formats/import/import_phrases.h"

#include <set>

namespace carom {
namespace {

/// Calls `visit` with each cell of `terrain`, its value, and the cell of `fresh` at its shifted place, if
/// any.
template <class Visit>
void forShiftedCells(const Terrain& terrain, const Terrain& fresh, Vec2 shift, const Visit& visit) {
    const Cell by = fresh.hasArea() ? fresh.cellAt(shift) : Cell{};
    for (Cell cell; cell.row < std::ssize(terrain.rows); ++cell.row) {
        for (cell.column = 0; terrain.valueAt(cell); ++cell.column) {
            const Cell shifted{cell.column + by.column, cell.row + by.row};
            visit(cell, *terrain.valueAt(cell),
                  fresh.valueAt(shifted) ? std::optional(shifted) : std::nullopt);
        }
    }
}

std::size_t agreementAt(Vec2 shift, const ImportRecord& last, const std::set<Digest>& lastShapes,
                        const Map& fresh) {
    std::size_t agreeing = 0;
    if (last.terrain->cellSize == fresh.terrain->cellSize) {
        forShiftedCells(*last.terrain, *fresh.terrain, shift,
                        [&](Cell, std::int64_t value, std::optional<Cell> now) {
                            agreeing += now && fresh.terrain->valueAt(*now) == value ? 1 : 0;
                        });
    }
    constexpr std::size_t sample = 2000;
    for (const ObjectPtr& object : std::span(fresh.objects).first(std::min(sample, fresh.objects.size()))) {
        MapObject unshifted = *object;
        translate(unshifted, -shift);
        agreeing += lastShapes.count(shapeDigestOf(unshifted));
    }
    return agreeing;
}

} // namespace

Vec2 shiftSince(const ImportRecord& last, const Map& fresh) {
    const ImportRecord& now = *fresh.settings.import;
    const Vec2 growth = roundEdited(now.size - last.size);
    const Vec2 originMove = roundEdited(now.origin - last.origin);
    const bool isSameLevel = last.format == now.format && last.choices.level == now.choices.level &&
                             last.choices.pixelsPerMetre == now.choices.pixelsPerMetre;
    if (!isSameLevel || length(growth) + length(originMove) > limits::coordinate) {
        return {};
    }
    std::set<Digest> lastShapes;
    for (const ImportedObject& object : last.objects) {
        lastShapes.insert(object.digests.shape);
    }
    // The files do not say at which edge a level grew, so each is tried.
    Vec2 best;
    std::size_t mostAgreeing = agreementAt(best, last, lastShapes, fresh);
    for (const double x : std::set{0.0, growth.x, originMove.x}) {
        for (const double z : std::set{0.0, growth.z, originMove.z}) {
            if (const std::size_t agreeing = agreementAt({x, z}, last, lastShapes, fresh);
                agreeing > mostAgreeing) {
                mostAgreeing = agreeing;
                best = {x, z};
            }
        }
    }
    return best;
}

std::shared_ptr<const Terrain> updatedTerrain(const Terrain& last,
                                              const std::shared_ptr<const Terrain>& current,
                                              const std::shared_ptr<const Terrain>& fresh, Vec2 shift,
                                              std::vector<Message>& notes) {
    if (*fresh == last) {
        return current;
    }
    notes.emplace_back(phrases::terrainUpdated);
    const auto painted = std::make_shared<Terrain>(*fresh);
    std::size_t lost = 0;
    forShiftedCells(*current, *fresh, shift, [&](Cell cell, std::int64_t value, std::optional<Cell> now) {
        if (value == last.valueAt(cell).value_or(0)) {
            return;
        }
        if (now) {
            painted->rows[now->row][now->column] = value;
        } else {
            ++lost;
        }
    });
    if (lost > 0) {
        notes.emplace_back(phrases::paintLost, lost);
    }
    return painted;
}

} // namespace carom
