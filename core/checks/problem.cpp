#include "core/checks/checks.h"

#include <algorithm>

namespace carom {

std::vector<Problem> findProblems(const Map& map) {
    std::vector<Problem> problems;
    for (const auto check : {checkTerrain, checkInvertedBounds, checkDuplicateIds}) {
        check(map, problems);
    }
    return problems;
}

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

} // namespace carom
