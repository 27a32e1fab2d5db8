#include "core/checks/checks.h"

#include <algorithm>

namespace carom {
namespace {

bool listsCode(const std::vector<std::string>& codes, std::string_view code) {
    return std::ranges::any_of(codes,
                               [&](const std::string& listed) { return equalsIgnoringCase(listed, code); });
}

void setListed(std::vector<std::string>& codes, std::string_view code, bool listed) {
    std::erase_if(codes, [&](const std::string& old) { return equalsIgnoringCase(old, code); });
    if (listed) {
        codes.emplace_back(code);
    }
}

} // namespace

void Findings::add(Problem problem) {
    const bool isUnwanted = isDismissed(*map_, problem);
    if (++(isUnwanted ? dismissedCounts_ : counts_)[problem.code()] > limits::problemsOfAKind) {
        return;
    }
    if (!problem.place && !problem.objects.empty()) {
        problem.place = problem.objects.front()->extent();
    }
    (isUnwanted ? dismissed : problems).push_back(std::move(problem));
}

bool Findings::skips(const Phrase& kind) {
    std::size_t& count = counts_[kind.code];
    const bool isFull = count >= limits::problemsOfAKind;
    count += isFull ? 1 : 0;
    return isFull;
}

void Findings::noteUnlisted() {
    for (const auto& [code, count] : counts_) {
        if (count > limits::problemsOfAKind) {
            notes.emplace_back(phrases::moreProblems, code, count - limits::problemsOfAKind);
        }
    }
}

void checkValues(const Map& map, Findings& findings) {
    for (const auto check : {checkTerrain, checkInvertedBounds, checkDuplicateIds}) {
        check(map, findings);
    }
}

std::vector<Problem> findProblems(const Map& map) {
    Findings findings(map);
    checkValues(map, findings);
    return std::move(findings.problems);
}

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

bool canBeDismissed(const Problem& problem) {
    return problem.severity == Severity::Warning && problem.code() != phrases::staleBounds.code;
}

bool isDismissed(const Map& map, const Problem& problem) {
    if (!canBeDismissed(problem)) {
        return false;
    }
    return problem.objects.empty() ? listsCode(map.settings.dismissed, problem.code())
                                   : std::ranges::any_of(problem.objects, [&](const ObjectPtr& object) {
                                         return listsCode(object->dismissed, problem.code());
                                     });
}

Result<Patch> setDismissed(const Map& map, std::span<const Problem> problems, bool dismissed) {
    MapSettings settings = map.settings;
    std::multimap<ObjectKey, std::string_view> codes;
    std::vector<ObjectKey> keys;
    for (const Problem& problem : problems) {
        if (!canBeDismissed(problem)) {
            continue;
        }
        if (problem.objects.empty()) {
            setListed(settings.dismissed, problem.code(), dismissed);
        }
        // One object is enough to dismiss it, but any of them may be the one that did.
        const std::span objects(problem.objects);
        for (const ObjectPtr& object : dismissed && !objects.empty() ? objects.first(1) : objects) {
            codes.emplace(object->key, problem.code());
            keys.push_back(object->key);
        }
    }
    const auto change = [&](MapObject& object) {
        for (auto [entry, end] = codes.equal_range(object.key); entry != end; ++entry) {
            setListed(object.dismissed, entry->second, dismissed);
        }
    };
    return changeObjects(map, keys, change).map([&](Patch patch) {
        if (settings != map.settings) {
            patch.settings = {map.settings, std::move(settings)};
        }
        return patch;
    });
}

Result<Mend> makeFixes(const Map& map, std::span<const Fix> fixes) {
    Map mended = map;
    Mend whole;
    std::optional<Error> refusal;
    for (const Fix& fix : fixes) {
        if (Result<Mend> mend = fix.make(mended)) {
            applyPatch(mend->patch, mended);
            std::ranges::move(mend->notes, std::back_inserter(whole.notes));
        } else if (!refusal) {
            refusal = mend.error();
            whole.notes.push_back(refusal->cause);
        }
    }
    whole.patch = patchBetween(map, mended);
    if (refusal && whole.patch.isEmpty()) {
        return tl::unexpected(*refusal);
    }
    return whole;
}

} // namespace carom
