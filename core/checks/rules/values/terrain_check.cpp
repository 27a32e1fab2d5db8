#include "core/checks/check_table.h"
#include "core/map/edit/merging.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase terrainMadeBoxes{"terrain-made-boxes", CAROM_TEXT("core", "The terrain is now %1 boxes, with border walls. Boxes stop a player's whole cube and cells only its centre, so every passage is %2 narrower.")};
constexpr Phrase terrainTooLarge{"terrain-too-large", CAROM_TEXT("core", "The terrain is %1 × %2 cells, and the server refuses more than %3.")};
constexpr Phrase terrainNegative{"terrain-shape", CAROM_TEXT("core", "The terrain's size is %1 × %2, so the server finds every player outside it.")};
constexpr Phrase terrainLacksRows{"terrain-shape", CAROM_TEXT("core", "The terrain's height is %1, but the number of rows in its data is %2. The server crashes when a player gets there.")};
constexpr Phrase terrainRowShort{"terrain-shape", CAROM_TEXT("core", "The terrain's width is %1, but the length of row %2 is %3. The server crashes when a player gets there.")};
constexpr Phrase badCellSize{"cell-size", CAROM_TEXT("core", "The terrain's cell size is %1. Unless it is above 0, the server blocks players where they should walk.")};
constexpr Phrase fixToBoxes{"to-boxes", CAROM_TEXT("core", "Turn into boxes")};
constexpr Phrase fixFillRows{"fill-rows", CAROM_TEXT("core", "Fit the data")};
constexpr Phrase fixCellSize{"set-cell-size", CAROM_TEXT("core", "Set cell size")};
// clang-format on
} // namespace phrases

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

/// Fills what is missing with free cells. A size that makes no sense is taken from the data.
Result<Patch> fitTerrainData(const Map& map) {
    Terrain terrain = *map.terrain;
    if (terrain.width < 0 || terrain.height < 0 || terrain.isTooLargeFor(map.settings.server)) {
        terrain.width = 0;
        terrain.height = std::ssize(terrain.rows);
        for (const auto& row : terrain.rows) {
            terrain.width = std::max<std::int64_t>(terrain.width, std::ssize(row));
        }
    }
    return resizeTerrain(map, terrain.width, terrain.height, terrain.cellSize > 0 ? terrain.cellSize : 1);
}

Result<FixResult> fixLargeTerrain(const Map& map) {
    return terrainToBoxes(map).map([&](Patch patch) {
        const Message note(phrases::terrainMadeBoxes, patch.objects.size(),
                           asLength(2 * map.settings.world.playerRadius));
        return FixResult{std::move(patch), {note}};
    });
}

Result<Patch> repairCellSize(const Map& map) {
    auto terrain = std::make_shared<Terrain>(*map.terrain);
    terrain->cellSize = terrain->cellSize == 0 ? 1 : std::abs(terrain->cellSize);
    Patch patch;
    patch.terrain = {map.terrain, std::move(terrain)};
    return patch;
}

void checkTerrain(const Map& map, Findings& findings) {
    const Terrain& terrain = *map.terrain;
    if (terrain.isAbsent()) {
        return;
    }
    const auto addError = [&](Message message, std::vector<Fix> fixes) {
        findings.add({Severity::Error, std::move(message), {}, map.extentWithoutMarkers(), std::move(fixes)});
    };
    // A vast terrain is kept without its free cells. No server gets as far as missing them.
    const bool isVast =
        terrain.hasArea() && std::ssize(terrain.rows) == terrain.height &&
        static_cast<double>(terrain.width) * static_cast<double>(terrain.height) > limits::terrainCells;
    const std::optional<Message> fault = isVast ? std::nullopt : shapeFault(terrain);
    const Fix fitData = plainFix(phrases::fixFillRows, fitTerrainData);
    if (terrain.isTooLargeFor(map.settings.server)) {
        // Until the other errors are fixed, nobody knows where the boxes belong.
        std::vector<Fix> fixes;
        if (fault || terrain.hasArea()) {
            fixes = {fault ? fitData : Fix{phrases::fixToBoxes, fixLargeTerrain}};
        }
        addError(
            Message(phrases::terrainTooLarge, terrain.width, terrain.height, map.settings.server.cellLimit()),
            std::move(fixes));
    }
    if (fault) {
        addError(*fault, {fitData});
    }
    if (terrain.cellSize <= 0) {
        addError(Message(phrases::badCellSize, terrain.cellSize),
                 {plainFix(phrases::fixCellSize, repairCellSize)});
    }
}

} // namespace

const Check terrainCheck = checkTerrain;

} // namespace carom
