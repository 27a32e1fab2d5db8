#pragma once

#include "core/checks/problem.h"

namespace carom {

/// A fix that applies the fix with this label to every problem of the same code, in rounds until none is
/// left. If some remain, it keeps the round that left the fewest, and notes how many. If `problem` is
/// dismissed, it works on the dismissed problems.
Fix fixForAllLike(const Problem& problem, const Phrase& label);

} // namespace carom
