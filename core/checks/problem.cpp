#include "core/checks/checks.h"
#include "core/checks/reach/closures.h"

#include <algorithm>

namespace carom {
namespace {

std::string dismissalOf(const Problem& problem) {
    return std::string(problem.code()) + (problem.instance.empty() ? "" : "@") + problem.instance;
}

/// Tests an entry of a `dismissed` list.
auto dismisses(const Problem& problem) {
    return [code = problem.code(), own = dismissalOf(problem)](const std::string& entry) {
        return entry == own || equalsIgnoringCase(entry, code);
    };
}

void setListed(std::vector<std::string>& entries, const Problem& problem, bool listed) {
    std::erase_if(entries, dismisses(problem));
    if (listed) {
        entries.push_back(dismissalOf(problem));
    }
}

/// Makes a fix in whichever of its two ways closes less.
Result<FixResult> makeGently(const Map& map, const Fix& fix) {
    Result<FixResult> first = fix.make(map);
    if (!first || first->patch.isEmpty()) {
        return first;
    }
    const Reachability ways(map);
    const auto harmDoneBy = [&](const FixResult& mend) {
        Map mended = map;
        applyPatch(mend.patch, mended);
        return harmOf(ways.closedIn(Reachability(mended)));
    };
    const auto harm = harmDoneBy(*first);
    if (harm == harmOf({})) {
        return first;
    }
    Result<FixResult> second = fix.otherwise(map);
    return second && harmDoneBy(*second) < harm ? std::move(second) : std::move(first);
}

/// How many fixes of a batch can be weighed in about a second. Each takes a search of the whole map.
std::size_t weighingsFor(const Map& map) {
    constexpr std::size_t sizeOfAll = 1'000'000;
    // A search for jumps may take that second by itself.
    return sideViewCharacter(map) ? 1 : 1 + sizeOfAll / sizeToCheck(map);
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

void Findings::warnAt(Message message, std::vector<ObjectPtr> objects, const Aabb& place,
                      std::vector<Fix> fixes) {
    add({Severity::Warning, std::move(message), std::move(objects), place, std::move(fixes),
         formatNumber(roundShown(place.centre().x)) + "," + formatNumber(roundShown(place.centre().z))});
}

bool Findings::skips(const Phrase& kind) {
    std::size_t& count = counts_[kind.code];
    const bool isFull = count >= limits::problemsOfAKind;
    count += isFull ? 1 : 0;
    return isFull;
}

std::size_t Findings::countOf(std::string_view code, bool ofDismissed) const {
    const auto& counts = ofDismissed ? dismissedCounts_ : counts_;
    const auto found = counts.find(code);
    return found == counts.end() ? 0 : found->second;
}

void Findings::noteUnlisted() {
    for (const auto& [code, count] : counts_) {
        if (count > limits::problemsOfAKind) {
            notes.emplace_back(phrases::moreProblems, code, count - limits::problemsOfAKind);
        }
    }
}

void checkValues(const Map& map, Findings& findings) {
    for (const auto check : {checkTerrain, checkInvertedBounds, checkDuplicateIds, checkUnknownKeys}) {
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
    const auto isListedIn = [&](const std::vector<std::string>& entries) {
        return !entries.empty() && std::ranges::any_of(entries, dismisses(problem));
    };
    return problem.objects.empty() ? isListedIn(map.settings.dismissed)
                                   : std::ranges::any_of(problem.objects, [&](const ObjectPtr& object) {
                                         return isListedIn(object->dismissed);
                                     });
}

Result<Patch> setDismissed(const Map& map, std::span<const Problem> problems, bool dismissed) {
    MapSettings settings = map.settings;
    std::multimap<ObjectKey, const Problem*> ofObjects;
    std::vector<ObjectKey> keys;
    for (const Problem& problem : problems) {
        if (!canBeDismissed(problem)) {
            continue;
        }
        if (problem.objects.empty()) {
            setListed(settings.dismissed, problem, dismissed);
        }
        // One object is enough to dismiss it, but any of them may be the one that did.
        const std::span objects(problem.objects);
        for (const ObjectPtr& object : dismissed && !objects.empty() ? objects.first(1) : objects) {
            ofObjects.emplace(object->key, &problem);
            keys.push_back(object->key);
        }
    }
    std::size_t longest = settings.dismissed.size();
    const auto change = [&](MapObject& object) {
        for (auto [entry, end] = ofObjects.equal_range(object.key); entry != end; ++entry) {
            setListed(object.dismissed, *entry->second, dismissed);
        }
        longest = std::max(longest, object.dismissed.size());
    };
    return changeObjects(map, keys, change).and_then([&](Patch patch) -> Result<Patch> {
        if (longest > limits::dismissals) {
            return failure(phrases::tooManyDismissed, limits::dismissals);
        }
        if (settings != map.settings) {
            patch.settings = {map.settings, std::move(settings)};
        }
        return patch;
    });
}

std::size_t sizeToCheck(const Map& map) {
    std::size_t size = map.objects.size() + 1;
    for (const std::vector<std::int64_t>& row : map.terrain->rows) {
        size += row.size();
    }
    return size;
}

Result<FixResult> makeFixesInTurn(const Map& map, std::span<const Fix> fixes, bool weighs) {
    Map mended = map;
    FixResult whole;
    std::optional<Error> refusal;
    std::size_t weighings = weighs ? weighingsFor(map) : 0;
    for (const Fix& fix : fixes) {
        const bool isWeighed = fix.otherwise && weighings > 0;
        weighings -= isWeighed ? 1 : 0;
        if (Result<FixResult> mend = isWeighed ? makeGently(mended, fix) : fix.make(mended)) {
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

Result<FixResult> makeFixes(const Map& map, std::span<const Fix> fixes) {
    Result<FixResult> whole = makeFixesInTurn(map, fixes, true);
    if (whole && !whole->patch.isEmpty()) {
        Map mended = map;
        applyPatch(whole->patch, mended);
        std::ranges::move(Reachability(map).closedIn(Reachability(mended)), std::back_inserter(whole->notes));
    }
    return whole;
}

} // namespace carom
