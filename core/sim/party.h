#pragma once

#include "core/base/ids.h"

#include <optional>
#include <string>
#include <variant>

namespace carom {

/// One side of a collision: an object, or a cell of the terrain.
using Party = std::variant<ObjectId, Cell>;

/// As the command line names it: "12", or "terrain:COLUMN:ROW".
std::string spell(const Party& party);
std::optional<Party> parseParty(std::string_view text);

} // namespace carom
