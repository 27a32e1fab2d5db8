#include "core/checks/find_problems.h"

#include "core/checks/check_table.h"

namespace carom {

std::vector<Problem> findProblems(const Map& map) {
    Findings findings(map);
    checkValues(map, findings);
    return std::move(findings.problems);
}

void checkValues(const Map& map, Findings& findings) {
    for (const Check* check : allChecks) {
        if (const auto* run = std::get_if<ValueCheck>(check)) {
            (*run)(map, findings);
        }
    }
}

} // namespace carom
