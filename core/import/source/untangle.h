#pragma once

#include "core/geometry/vec2.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace carom {

/// Cuts any closed outline into trapezoids that cover what it encloses an odd number of times, which is
/// what Tiled fills. Some may be triangles or have no area. Empty past the limit on crossings.
std::optional<std::vector<std::array<Vec2, 4>>> untangle(std::span<const Vec2> outline);

} // namespace carom
