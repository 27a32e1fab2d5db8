#pragma once

#include "core/geometry/aabb.h"

#include <vector>

namespace carom {

/// Boxes with the same union, as few as possible. They may overlap where that saves a box. Faces less than
/// `rounding` apart count as flush.
///
/// The problem is NP-hard, so the search is bounded, and it is made only for faces on up to 65 lines along
/// each axis. Beyond that, boxes are only joined end to end.
std::vector<Aabb> fewestBoxes(std::vector<Aabb> boxes, double rounding);

} // namespace carom
