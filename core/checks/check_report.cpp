#include "core/checks/check_report.h"

#include "core/base/limits.h"
#include "core/checks/check_table.h"
#include "core/checks/find_problems.h"

#include <algorithm>
#include <utility>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase tooCrowded{"too-crowded", CAROM_TEXT("core", "Gaps, steps and buried obstacles were not checked: more than %1 pairs of boxes lie close together.")};
// clang-format on
} // namespace phrases

namespace {

/// How much of the progress bar a check takes, next to the others. Value checks have run before.
double progressWeightOf(const Check& check) {
    constexpr double ofSearch = 12;
    if (std::holds_alternative<SearchCheck>(check)) {
        return ofSearch;
    }
    return std::holds_alternative<GeometryCheck>(check) ? 1 : 0;
}

/// False if it was cancelled.
bool runGeometryChecks(const Map& map, bool withReach, CheckReport& report, Findings& findings,
                       const Progress& progress) {
    CheckContext context(map, *report.rules);
    if (!progress.reach(0.2)) {
        return false;
    }
    if (!context.findNearPairs()) {
        findings.notes.emplace_back(phrases::tooCrowded, limits::nearPairs);
    }
    double whole = 0;
    for (const Check* check : allChecks) {
        whole += progressWeightOf(*check);
    }
    const Progress ofChecks = progress.part(0.2, 1);
    double done = 0;
    bool wasCutShort = false;
    for (const Check* check : allChecks) {
        const double from = std::exchange(done, done + progressWeightOf(*check));
        const Progress part = ofChecks.part(from / whole, done / whole);
        if (!part.reach(0)) {
            return false;
        }
        context.renewBudget();
        if (const auto* run = std::get_if<GeometryCheck>(check)) {
            (*run)(context, findings);
            wasCutShort = wasCutShort || context.isSpent();
        } else if (const auto* search = std::get_if<SearchCheck>(check);
                   search && withReach && !search->run(context, report, findings, part)) {
            return false;
        }
    }
    if (wasCutShort) {
        findings.notes.emplace_back(phrases::tooDense, limits::piecesTested);
    }
    return true;
}

Result<CheckReport> runChecks(const Map& map, bool withReach, Findings& findings, const Progress& progress) {
    CheckReport report;
    checkValues(map, findings);
    if (Result<ServerMap> server = compileServerMap(map, progress.part(0, 0.1))) {
        report.rules = std::make_shared<ReferenceRules>(std::move(*server));
        if (!runGeometryChecks(map, withReach, report, findings, progress)) {
            return failure(phrases::cancelled);
        }
    } else if (isCancellation(server.error())) {
        return tl::unexpected(server.error());
    } else {
        findings.add({Severity::Error, server.error().cause, {}, map.extentWithoutMarkers()});
    }
    findings.noteUnlisted();
    report.problems = errorsFirst(std::move(findings.problems));
    report.dismissed = std::move(findings.dismissed);
    report.notes = std::move(findings.notes);
    return report;
}

} // namespace

Result<CheckReport> checkMap(const Map& map, const Progress& progress) {
    Findings findings(map);
    return runChecks(map, true, findings, progress);
}

CheckReport checkWithoutReach(const Map& map) {
    Findings findings(map);
    return runChecks(map, false, findings, {}).value();
}

bool needsReach(std::string_view code) {
    return std::ranges::any_of(allChecks, [code](const Check* check) {
        const auto* search = std::get_if<SearchCheck>(check);
        return search != nullptr && std::ranges::count(search->codes, code) > 0;
    });
}

ProblemsOfKind checkKind(const Map& map, std::string_view code, bool dismissed) {
    Findings findings(map);
    CheckReport report = runChecks(map, needsReach(code), findings, {}).value();
    ProblemsOfKind found{std::move(dismissed ? report.dismissed : report.problems),
                         findings.countOf(code, dismissed)};
    std::erase_if(found.listed, [&](const Problem& problem) { return problem.code() != code; });
    return found;
}

} // namespace carom
