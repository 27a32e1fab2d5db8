#include "core/formats/terrain_reader.h"

#include "core/base/phrases.h"
#include "core/map/validation.h"

namespace carom {
namespace {

std::vector<std::vector<std::int64_t>> readRows(JsonValue data, ServerValues& server) {
    std::vector<std::vector<std::int64_t>> rows;
    std::int64_t cells = 0;
    for (const JsonValue line : data.asList(limits::terrainCells)) {
        std::vector<std::int64_t>& row = rows.emplace_back();
        for (const JsonValue cell : line.asList(limits::terrainCells)) {
            row.push_back(cell.isNull() ? 0 : server.integer(cell));
        }
        cells += std::ssize(row);
        if (cells > limits::terrainCells) {
            data.fail(Message(phrases::tooManyCells, limits::terrainCells));
        }
    }
    return rows;
}

} // namespace

void readTerrain(const FieldReader& reader, JsonValue value, ServerValues& server, Terrain& terrain) {
    reader.read(value, field("width", [&](JsonValue width) { terrain.width = server.integer(width); }),
                field("height", [&](JsonValue height) { terrain.height = server.integer(height); }),
                field("cellSize", [&](JsonValue size) { terrain.cellSize = server.coordinate(size); }),
                listField("data", [&](JsonValue data) { terrain.rows = readRows(data, server); }));
}

Terrain readUnityTerrain(JsonValue root) {
    const auto side = [&](std::string_view key) {
        const auto value = root.member(key);
        return value ? value->asInteger() : 0;
    };
    const auto gridSize = root.member("gridSize");
    Terrain terrain{side("terrainWidth"), side("terrainHeight"),
                    gridSize ? readInRange(*gridSize, coordinateRange) : 0};
    if (const auto grid = root.member("terrainGrid")) {
        for (const JsonValue cell : grid->asList(limits::terrainCells)) {
            if (terrain.rows.empty() || std::ssize(terrain.rows.back()) == terrain.width) {
                terrain.rows.emplace_back();
            }
            terrain.rows.back().push_back(cell.isNull() ? 0 : cell.asInteger());
        }
    }
    return terrain;
}

} // namespace carom
