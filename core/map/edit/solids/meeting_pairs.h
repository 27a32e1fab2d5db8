#pragma once

#include "core/geometry/convex.h"

#include <optional>
#include <utility>
#include <vector>

namespace carom {

using PiecePair = std::pair<std::size_t, std::size_t>;

/// The pairs of pieces whose bounds are flush or overlap. Empty if the pieces or the pairs pass their limits.
std::optional<std::vector<PiecePair>> meetingPairs(std::span<const Convex> pieces);

} // namespace carom
