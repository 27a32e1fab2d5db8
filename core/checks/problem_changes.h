#pragma once

#include "core/base/progress.h"
#include "core/checks/problem.h"

/// Which problems one version of a map has and another lacks. Dismissed problems and conflicts do not count.
namespace carom {

struct ProblemChanges {
    /// Of the new map.
    std::vector<Problem> came;
    /// Of the old map, whose objects they hold.
    std::vector<Problem> went;
};

/// Checks both maps, which may take seconds. It fails only when it is cancelled.
Result<ProblemChanges> problemChangesBetween(const Map& before, const Map& after,
                                             const Progress& progress = {});

/// The problems of a merged map that neither side had.
std::vector<Problem> problemsOfMerging(const Map& merged, const Map& ours, const Map& theirs);

} // namespace carom
