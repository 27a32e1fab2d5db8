#include "core/checks/problem.h"

#include <algorithm>
#include <iterator>

namespace carom {

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

std::vector<Problem> errorsFirst(std::vector<Problem> problems) {
    std::vector<Problem> errors;
    std::vector<Problem> warnings;
    for (Problem& problem : problems) {
        (problem.severity == Severity::Error ? errors : warnings).push_back(std::move(problem));
    }
    std::ranges::move(warnings, std::back_inserter(errors));
    return errors;
}

} // namespace carom
