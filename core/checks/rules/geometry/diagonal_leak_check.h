#pragma once

#include "core/checks/check_context.h"
#include "core/checks/problem.h"

#include <optional>

namespace carom {

/// Whether both are slices of one circle, box or polygon. A leak between those is reported as a thin wall.
bool areSlices(const Solid& a, const Solid& b);
/// Empty unless a move can pass between the corners of the two. The first must be an obstacle.
std::optional<Fix> plugCornerFix(const CheckContext& context, const Solid& a, const Solid& b);

} // namespace carom
