#include "core/checks/fix_all.h"

#include "core/checks/check_report.h"
#include "core/checks/dismissal.h"
#include "core/checks/make_fixes.h"

#include <algorithm>
#include <utility>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase problemsRemain{"problems-remain", CAROM_TEXT("core", "Problems of the kind %1 that this fix leaves: %2.")};
// clang-format on
} // namespace phrases

namespace {

/// Each round checks the whole map again, so a larger map gets fewer.
std::size_t roundsFor(const Map& map, std::string_view code) {
    constexpr std::size_t sizeOfAll = 3'000'000;
    constexpr std::size_t least = 8;
    constexpr std::size_t most = 200;
    return needsReach(code) ? least : std::clamp(sizeOfAll / sizeToCheck(map), least, most);
}

/// Each problem's fix with this label. Without a label, each one's likeliest fix.
std::vector<Fix> fixesLabelled(const std::optional<Phrase>& label, std::span<const Problem> problems) {
    std::vector<Fix> fixes;
    for (const Problem& problem : problems) {
        if (label) {
            std::ranges::copy_if(problem.fixes, std::back_inserter(fixes),
                                 [&](const Fix& fix) { return fix.label.code == label->code; });
        } else if (!problem.fixes.empty()) {
            fixes.push_back(problem.fixes.front());
        }
    }
    return fixes;
}

Result<FixResult> fixInRounds(const Map& map, std::string_view code, const std::optional<Phrase>& label,
                              bool dismissed) {
    Map fixed = map;
    ProblemsOfKind left = checkKind(map, code, dismissed);
    FixResult best;
    std::size_t fewest = left.count;
    std::vector<Message> notes;
    for (std::size_t round = 0, rounds = roundsFor(map, code); round < rounds && left.count > 0; ++round) {
        Result<FixResult> result = makeFixesInTurn(fixed, fixesLabelled(label, left.listed), round == 0);
        if (!result && round == 0) {
            return result;
        }
        if (!result || result->patch.isEmpty()) {
            break;
        }
        applyPatch(result->patch, fixed);
        for (Message& note : result->notes) {
            // A fix that is refused in one round is refused in the next.
            if (std::ranges::count(notes, describe(note),
                                   [](const Message& said) { return describe(said); }) == 0) {
                notes.push_back(std::move(note));
            }
        }
        left = checkKind(fixed, code, dismissed);
        if (round == 0 || left.count < fewest) {
            fewest = left.count;
            best = {patchBetween(map, fixed), notes};
        }
    }
    if (fewest > 0 && best.patch.isEmpty()) {
        return failure(phrases::problemsRemain, code, fewest);
    }
    if (fewest > 0) {
        best.notes.emplace_back(phrases::problemsRemain, code, fewest);
    }
    return best;
}

/// Empty if no problem of the code has a fix.
std::optional<KindFixed> fixKind(Map& map, std::string_view code) {
    const ProblemsOfKind found = checkKind(map, code, false);
    KindFixed fixed{code, found.count};
    for (const Fix& fix : fixesLabelled({}, found.listed)) {
        if (std::ranges::count(fixed.labels, fix.label.code, &Phrase::code) == 0) {
            fixed.labels.push_back(fix.label);
        }
    }
    if (fixed.labels.empty()) {
        return std::nullopt;
    }
    const Fix all{fixed.labels.front(), [code](const Map& now) { return fixInRounds(now, code, {}, false); }};
    if (Result<FixResult> made = makeFixes(map, std::span(&all, 1))) {
        applyPatch(made->patch, map);
        fixed.hasChangedMap = !made->patch.isEmpty();
        fixed.notes = std::move(made->notes);
    } else {
        fixed.notes = {made.error().cause};
    }
    std::erase_if(fixed.notes,
                  [](const Message& note) { return note.phrase.code == phrases::problemsRemain.code; });
    return fixed;
}

} // namespace

Fix fixForAllLike(const Problem& problem, const Phrase& label) {
    return {label, [problem, label](const Map& map) {
                return fixInRounds(map, problem.code(), label, isDismissed(map, problem));
            }};
}

std::vector<KindFixed> fixKinds(Map& map, std::span<const std::string> codes) {
    // One kind's fix can cause a problem of an earlier kind, or make its fix possible.
    const int passes = codes.size() > 1 ? 3 : 1;
    std::vector<KindFixed> done;
    bool hasChanged = true;
    for (int pass = 0; pass < passes && std::exchange(hasChanged, false); ++pass) {
        for (const std::string_view code : fixableCodes) {
            std::optional<KindFixed> fixed =
                std::ranges::count(codes, code) > 0 ? fixKind(map, code) : std::nullopt;
            if (fixed && (pass == 0 || fixed->hasChangedMap)) {
                hasChanged = hasChanged || fixed->hasChangedMap;
                done.push_back(std::move(*fixed));
            }
        }
    }
    return done;
}

} // namespace carom
