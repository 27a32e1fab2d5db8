#pragma once

#include "core/checks/check_context.h"

#include <set>

namespace carom {

/// The pairs of `Solid::shape` between which a narrow gap is reported.
std::set<ItemPair> shapesAtNarrowGaps(const CheckContext& context);

} // namespace carom
