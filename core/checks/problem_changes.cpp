#include "core/checks/problem_changes.h"

#include "core/base/limits.h"
#include "core/checks/check_report.h"
#include "core/compare/conflicts.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace carom {
namespace {

using ProblemMark = std::string (*)(const Problem&);

/// A problem of a goal names the goal first, and then whatever is in the way, which may be another thing each
/// time.
std::span<const ObjectPtr> objectsThatIdentify(const Problem& problem) {
    const std::string_view code = problem.code();
    if (code.starts_with("end-") || code.starts_with("start-")) {
        return {};
    }
    const bool isOfGoal = code.ends_with("-unreachable") || code == "marker-blocked";
    return std::span(problem.objects)
        .first(isOfGoal && !problem.objects.empty() ? 1 : problem.objects.size());
}

template <class Spell>
std::string markOfObjects(const Problem& problem, const Spell& spellObject) {
    std::vector<std::string> names;
    std::ranges::transform(objectsThatIdentify(problem), std::back_inserter(names), spellObject);
    std::ranges::sort(names);
    std::string mark(problem.code());
    for (const std::string& name : names) {
        mark.append(" ").append(name);
    }
    return mark;
}

std::string markBySentence(const Problem& problem) {
    return describe(problem.message).append(problem.instance);
}

/// The same problem, though its objects have moved.
std::string markByIds(const Problem& problem) {
    return markOfObjects(problem,
                         [](const ObjectPtr& object) { return std::to_string(toInteger(object->id)); });
}

/// The same problem, though a merge has renumbered its objects.
std::string markByPlaces(const Problem& problem) {
    return markOfObjects(problem, [](const ObjectPtr& object) {
        const Aabb& box = object->bounds;
        return fmt::format("{},{},{},{}", box.min.x, box.min.z, box.max.x, box.max.z);
    });
}

/// Those of the problems that the other map's report surely lacks.
std::vector<Problem> problemsMissingFrom(const CheckReport& report, std::vector<Problem> problems) {
    std::vector<const Problem*> known;
    std::map<std::string_view, std::size_t> counts;
    for (const std::vector<Problem>* list : {&report.problems, &report.dismissed}) {
        for (const Problem& problem : *list) {
            known.push_back(&problem);
            ++counts[problem.code()];
        }
    }
    // A list that reached its limit may have left the problem out, and the geometry of a map that cannot be
    // exported is not checked.
    std::erase_if(problems, [&](const Problem& problem) {
        return problem.code() == conflictCode || counts[problem.code()] >= limits::problemsOfAKind ||
               (!report.rules && problem.severity == Severity::Warning);
    });
    for (const ProblemMark markOf : {markBySentence, markByPlaces, markByIds}) {
        std::multimap<std::string, const Problem*> unmatched;
        for (const Problem* problem : known) {
            unmatched.emplace(markOf(*problem), problem);
        }
        std::vector<Problem> left;
        for (Problem& problem : problems) {
            if (unmatched.extract(markOf(problem)).empty()) {
                left.push_back(std::move(problem));
            }
        }
        problems = std::move(left);
        known.clear();
        std::ranges::transform(unmatched, std::back_inserter(known),
                               [](const auto& entry) { return entry.second; });
    }
    return problems;
}

} // namespace

Result<ProblemChanges> problemChangesBetween(const Map& before, const Map& after, const Progress& progress) {
    return checkMap(before, progress.part(0, 0.5)).and_then([&](const CheckReport& old) {
        return checkMap(after, progress.part(0.5, 1)).map([&](const CheckReport& now) {
            return ProblemChanges{problemsMissingFrom(old, now.problems),
                                  problemsMissingFrom(now, old.problems)};
        });
    });
}

std::vector<Problem> problemsOfMerging(const Map& merged, const Map& ours, const Map& theirs) {
    std::vector<Problem> problems = checkMap(merged).value().problems;
    std::erase_if(problems, [](const Problem& problem) { return problem.code() == conflictCode; });
    for (const Map* side : {&ours, &theirs}) {
        if (!problems.empty()) {
            const bool searches = std::ranges::any_of(problems, needsReach, &Problem::code);
            const CheckReport report = searches ? checkMap(*side).value() : checkWithoutReach(*side);
            problems = problemsMissingFrom(report, std::move(problems));
        }
    }
    return problems;
}

} // namespace carom
