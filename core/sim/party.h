#pragma once

#include "core/base/ids.h"

#include <variant>

namespace carom {

/// One side of a collision: an object, or a cell of the terrain.
using Party = std::variant<ObjectId, Cell>;

} // namespace carom
