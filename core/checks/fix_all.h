#pragma once

#include "core/checks/problem.h"

namespace carom {

/// Makes the fix with a label for every problem of one's code, and again for those that remain or arise,
/// until none is left. Otherwise it keeps the round that left the fewest, and notes how many. If the given
/// problem is dismissed, it takes the dismissed ones.
Fix fixForAllLike(const Problem& problem, const Phrase& label);

} // namespace carom
