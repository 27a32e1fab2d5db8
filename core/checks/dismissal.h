#pragma once

#include "core/checks/problem.h"

#include <span>

namespace carom {

/// False for an error, and for a problem of the file's spelling, which saving mends.
bool canBeDismissed(const Problem& problem);
/// A warning is dismissed when one of its objects lists it; or the map does, if it has no objects. The
/// entry is `code@instance`, or a bare code for every instance.
bool isDismissed(const Map& map, const Problem& problem);
Result<Patch> setDismissed(const Map& map, std::span<const Problem> problems, bool dismissed);

} // namespace carom
