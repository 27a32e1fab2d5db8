#pragma once

#include "core/geometry/convex.h"

#include <vector>

namespace carom {

/// Appends few boxes that cover the piece wholly and reach no further than `tolerance` from it.
/// Gives up and returns false once `boxes` would pass `limit`.
bool appendCover(const Convex& piece, double tolerance, std::size_t limit, std::vector<Aabb>& boxes);

} // namespace carom
