#include "core/formats/terrain_reader.h"

#include "core/base/phrases.h"
#include "core/map/validation.h"

namespace carom {
namespace {

/// A slice as Go decodes into it: a list is read over the elements that are there, and a shorter one only
/// hides the rest from a later one. An empty list or null starts afresh.
template <class Element>
struct GoSlice {
    std::vector<Element> elements;
    std::size_t length = 0;

    template <class Read>
    void decode(JsonValue list, const Read& read) {
        length = 0;
        for (const JsonValue item : list.asList(limits::terrainCells)) {
            read(item, length < elements.size() ? elements[length] : elements.emplace_back());
            ++length;
        }
        if (length == 0) {
            elements.clear();
        }
    }

    std::vector<Element> take() {
        elements.resize(length);
        return std::move(elements);
    }
};

using GoRow = GoSlice<std::int64_t>;

void readRows(JsonValue data, ServerValues& server, GoSlice<GoRow>& rows) {
    std::int64_t cells = 0;
    rows.decode(data, [&](JsonValue line, GoRow& row) {
        row.decode(line, [&](JsonValue value, std::int64_t& cell) {
            cell = value.isNull() ? cell : server.integer(value);
        });
        cells += static_cast<std::int64_t>(row.length);
        if (cells > limits::terrainCells) {
            data.fail(Message(phrases::tooManyCells, limits::terrainCells));
        }
    });
}

/// Unity's exporter writes a cell for all of the ground, blocked or not. So that a vast and empty one opens,
/// the free cells at the ends of rows are not kept.
void readSparseGrid(JsonValue grid, Terrain& terrain) {
    std::int64_t kept = 0;
    for (std::int64_t place = 0; const JsonValue cell : grid.asList(limits::jsonValues)) {
        const std::int64_t row = place / terrain.width;
        const std::int64_t column = place++ % terrain.width;
        if (cell.isNull() || cell.asInteger() == 0) {
            continue;
        }
        kept += row + 1 - std::ssize(terrain.rows);
        terrain.rows.resize(row + 1);
        std::vector<std::int64_t>& cells = terrain.rows.back();
        kept += column + 1 - std::ssize(cells);
        if (kept > limits::terrainCells) {
            grid.fail(Message(phrases::tooManyCells, limits::terrainCells));
        }
        cells.resize(column);
        cells.push_back(cell.asInteger());
    }
    const std::int64_t wholeRows =
        std::min(static_cast<std::int64_t>(grid.count()) / terrain.width, limits::terrainCells);
    terrain.rows.resize(std::max<std::int64_t>(wholeRows, std::ssize(terrain.rows)));
}

} // namespace

Terrain readTerrain(const FieldReader& reader, std::span<const JsonValue> values, ServerValues& server) {
    // The server takes a missing cell size for 0.
    Terrain terrain{.cellSize = values.empty() ? 1.0 : 0.0};
    GoSlice<GoRow> rows;
    for (const JsonValue value : values) {
        reader.read(value, field("width", [&](JsonValue width) { terrain.width = server.integer(width); }),
                    field("height", [&](JsonValue height) { terrain.height = server.integer(height); }),
                    field("cellSize", [&](JsonValue size) { terrain.cellSize = server.coordinate(size); }),
                    listField("data", [&](JsonValue data) { readRows(data, server, rows); }));
    }
    for (GoRow& row : rows.take()) {
        terrain.rows.push_back(row.take());
    }
    return terrain;
}

Terrain readUnityTerrain(JsonValue root) {
    const auto side = [&](std::string_view key) {
        const auto value = root.member(key);
        return value ? value->asInteger() : 0;
    };
    const auto gridSize = root.member("gridSize");
    Terrain terrain{side("terrainWidth"), side("terrainHeight"),
                    gridSize ? readInRange(*gridSize, coordinateRange) : 0};
    const auto grid = root.member("terrainGrid");
    if (grid && terrain.width > 0 &&
        static_cast<double>(terrain.width) * static_cast<double>(terrain.height) > limits::terrainCells) {
        readSparseGrid(*grid, terrain);
    } else if (grid) {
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
