#pragma once

#include "core/checks/check_context.h"

namespace carom {

/// Whether a move can pass through a solid. Always false for one box of a shape.
bool isThinWall(const CheckContext& context, const Solid& solid);

} // namespace carom
