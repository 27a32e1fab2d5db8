#pragma once

#include "core/base/ids.h"

#include <string>
#include <variant>

namespace carom {

/// One side of a collision: an object, or a cell of the terrain.
using Party = std::variant<ObjectId, Cell>;

/// As the command line names it: "12", or "terrain:COLUMN:ROW".
inline std::string spell(const Party& party) {
    if (const auto* cell = std::get_if<Cell>(&party)) {
        return "terrain:" + std::to_string(cell->column) + ":" + std::to_string(cell->row);
    }
    return std::to_string(toInteger(std::get<ObjectId>(party)));
}

} // namespace carom
