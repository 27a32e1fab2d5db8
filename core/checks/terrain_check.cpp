#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/checks/checks.h"

namespace carom {
namespace {

std::optional<Message> shapeFault(const Terrain& terrain) {
    if (terrain.width < 0 || terrain.height < 0) {
        return Message(phrases::terrainNegative, terrain.width, terrain.height);
    }
    if (std::ssize(terrain.rows) < terrain.height) {
        return Message(phrases::terrainLacksRows, terrain.height, terrain.rows.size());
    }
    for (std::int64_t row = 0; row < terrain.height; ++row) {
        if (std::ssize(terrain.rows[row]) < terrain.width) {
            return Message(phrases::terrainRowShort, terrain.width, row, terrain.rows[row].size());
        }
    }
    return std::nullopt;
}

} // namespace

void checkTerrain(const Map& map, std::vector<Problem>& problems) {
    const Terrain& terrain = *map.terrain;
    if (terrain.isAbsent()) {
        return;
    }
    if (terrain.isTooLargeForServer()) {
        problems.push_back({Severity::Error, Message(phrases::terrainTooLarge, terrain.width, terrain.height,
                                                     limits::serverTerrainCells)});
    }
    if (auto fault = shapeFault(terrain)) {
        problems.push_back({Severity::Error, std::move(*fault)});
    }
    if (terrain.cellSize <= 0) {
        problems.push_back({Severity::Error, Message(phrases::badCellSize, terrain.cellSize)});
    }
}

} // namespace carom
