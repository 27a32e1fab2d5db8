#include "core/checks/make_fixes.h"

#include "core/checks/reach/reachability.h"

#include <algorithm>
#include <iterator>

namespace carom {
namespace {

/// Makes the fix or its alternative, whichever cuts off less of the map.
Result<FixResult> makeLeastHarmful(const Map& map, const Fix& fix) {
    Result<FixResult> first = fix.make(map);
    if (!first || first->patch.isEmpty()) {
        return first;
    }
    const Reachability before(map);
    const auto harmDoneBy = [&](const FixResult& result) {
        Map fixed = map;
        applyPatch(result.patch, fixed);
        return harmOf(before.closedIn(Reachability(fixed)));
    };
    const auto harm = harmDoneBy(*first);
    if (harm == harmOf({})) {
        return first;
    }
    Result<FixResult> second = fix.alternative(map);
    return second && harmDoneBy(*second) < harm ? std::move(second) : std::move(first);
}

/// How many fixes of a batch can be weighed in about a second. Each takes a search of the whole map.
std::size_t weighingsFor(const Map& map) {
    constexpr std::size_t sizeOfAll = 1'000'000;
    // A search for jumps may take that second by itself.
    return sideViewCharacter(map) ? 1 : 1 + sizeOfAll / sizeToCheck(map);
}

} // namespace

std::size_t sizeToCheck(const Map& map) {
    std::size_t size = map.objects.size() + 1;
    for (const std::vector<std::int64_t>& row : map.terrain->rows) {
        size += row.size();
    }
    return size;
}

Result<FixResult> makeFixesInTurn(const Map& map, std::span<const Fix> fixes, bool weighs) {
    Map fixed = map;
    FixResult whole;
    std::optional<Error> refusal;
    std::size_t weighings = weighs ? weighingsFor(map) : 0;
    for (const Fix& fix : fixes) {
        const bool isWeighed = fix.alternative && weighings > 0;
        weighings -= isWeighed ? 1 : 0;
        if (Result<FixResult> result = isWeighed ? makeLeastHarmful(fixed, fix) : fix.make(fixed)) {
            applyPatch(result->patch, fixed);
            std::ranges::move(result->notes, std::back_inserter(whole.notes));
        } else if (!refusal) {
            refusal = result.error();
            whole.notes.push_back(refusal->cause);
        }
    }
    whole.patch = patchBetween(map, fixed);
    if (refusal && whole.patch.isEmpty()) {
        return tl::unexpected(*refusal);
    }
    return whole;
}

Result<FixResult> makeFixes(const Map& map, std::span<const Fix> fixes) {
    Result<FixResult> whole = makeFixesInTurn(map, fixes, true);
    if (whole && !whole->patch.isEmpty()) {
        Map fixed = map;
        applyPatch(whole->patch, fixed);
        std::ranges::move(Reachability(map).closedIn(Reachability(fixed)), std::back_inserter(whole->notes));
    }
    return whole;
}

} // namespace carom
