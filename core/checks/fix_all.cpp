#include "core/checks/fix_all.h"

#include "core/checks/check_report.h"
#include "core/checks/dismissal.h"
#include "core/checks/make_fixes.h"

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

std::vector<Fix> fixesLabelled(const Phrase& label, std::span<const Problem> problems) {
    std::vector<Fix> fixes;
    for (const Problem& problem : problems) {
        std::ranges::copy_if(problem.fixes, std::back_inserter(fixes),
                             [&](const Fix& fix) { return fix.label.code == label.code; });
    }
    return fixes;
}

Result<FixResult> fixInRounds(const Map& map, std::string_view code, const Phrase& label, bool dismissed) {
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

} // namespace

Fix fixForAllLike(const Problem& problem, const Phrase& label) {
    return {label, [problem, label](const Map& map) {
                return fixInRounds(map, problem.code(), label, isDismissed(map, problem));
            }};
}

} // namespace carom
