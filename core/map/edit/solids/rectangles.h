#pragma once

#include "core/geometry/aabb.h"

#include <optional>
#include <span>
#include <vector>

namespace carom {

/// Few boxes that do not overlap and fill outlines whose edges run along the axes. An outline within another
/// is a hole. Empty if that takes more than `limit`.
std::optional<std::vector<Aabb>> boxesFilling(std::span<const std::vector<Vec2>> outlines, std::size_t limit);

} // namespace carom
