#include "core/checks/checks.h"

namespace carom {
namespace {

/// Fills whichever of the two free cells is further from the start and the end.
Fix fillCornerFix(const Map& map, Cell one, Cell other) {
    const auto clearanceOf = [&](Cell cell) {
        const Vec2 centre = map.terrain->boundsOf(cell).centre();
        return std::min(lengthSquared(centre - map.settings.startPoint.onGround()),
                        lengthSquared(centre - map.settings.endPoint.onGround()));
    };
    const Cell filled = clearanceOf(one) > clearanceOf(other) ? one : other;
    return plainFix(phrases::fixFillCorner, [=](const Map& now) {
        const bool isMended = now.terrain->isBlocked(one) || now.terrain->isBlocked(other);
        return isMended ? Patch{} : paintTerrain(now, std::array{filled}, Terrain::blocked);
    });
}

} // namespace

void checkDiagonalLeaks(const Site& site, Findings& findings) {
    const Terrain& terrain = *site.map.terrain;
    if (!site.hasSoundTerrain()) {
        return;
    }
    terrain.forBlockedCells([&](Cell cell) {
        for (const int sideways : {-1, 1}) {
            const Cell opposite{cell.column + sideways, cell.row + 1};
            const Cell beside{opposite.column, cell.row};
            const Cell above{cell.column, opposite.row};
            if (!terrain.isBlocked(opposite) || terrain.isBlocked(beside) || terrain.isBlocked(above)) {
                continue;
            }
            // An obstacle may plug the corner.
            const Vec2 corner = gapBetween(terrain.boundsOf(cell), terrain.boundsOf(opposite)).place.min;
            const Vec2 half = Vec2{static_cast<double>(sideways), -1} * std::min(0.01, terrain.cellSize / 4);
            if (site.canStep(corner + half, corner - half) && !findings.skips(phrases::diagonalLeak)) {
                findings.warn(
                    Message(phrases::diagonalLeak, cell.column, cell.row, opposite.column, opposite.row), {},
                    Aabb{corner, corner}.grown(terrain.cellSize / 2),
                    {fillCornerFix(site.map, beside, above)});
            }
        }
    });
}

} // namespace carom
