#include "core/compare/changes.h"
#include "core/compare/conflicts.h"
#include "core/compare/merging/merge_state.h"

#include <algorithm>
#include <unordered_set>

namespace carom {
namespace {

/// Gives the map one side's version of conflicts that it does not list.
Result<void> takeVersions(Map& map, std::span<const ConflictPtr> conflicts, MergeSide side) {
    map.settings.conflicts.insert(map.settings.conflicts.end(), conflicts.begin(), conflicts.end());
    return settleConflicts(map, conflicts, side).map([&](const Patch& patch) { applyPatch(patch, map); });
}

/// Those of the conflicts for which the map holds this side's version.
std::unordered_set<ConflictPtr> settledForSide(const Map& map, std::span<const ConflictPtr> conflicts,
                                               MergeSide side) {
    const auto changesBy = [&](std::span<const ConflictPtr> taken) {
        Map settled = map;
        return takeVersions(settled, taken, side) ? changesBetween(map, settled) : std::vector<MapChange>();
    };
    // Those of objects may be many, so they are tried together.
    std::vector<ConflictPtr> ofObjects;
    std::ranges::copy_if(conflicts, std::back_inserter(ofObjects),
                         [](const ConflictPtr& conflict) { return conflict->subject == Subject::Object; });
    std::unordered_set<std::optional<ObjectId>> changed;
    std::ranges::transform(changesBy(ofObjects), std::inserter(changed, changed.end()), &MapChange::id);
    std::unordered_set<ConflictPtr> held;
    for (const ConflictPtr& conflict : conflicts) {
        if (conflict->subject == Subject::Object ? !changed.contains(idOf(*conflict))
                                                 : changesBy({&conflict, 1}).empty()) {
            held.insert(conflict);
        }
    }
    return held;
}

} // namespace

std::vector<ConflictPtr> earlierConflicts(const MergeState& state) {
    const std::vector<ConflictPtr> settledByThem =
        conflictsMissingFrom(state.theirs.conflicts, state.base.conflicts);
    std::vector<ConflictPtr> conflicts = conflictsMissingFrom(settledByThem, state.ours.conflicts);
    const std::vector<ConflictPtr> added =
        conflictsMissingFrom(conflicts, conflictsMissingFrom(state.base.conflicts, state.theirs.conflicts));
    conflicts.insert(conflicts.end(), added.begin(), added.end());
    return conflicts;
}

Result<void> reopenConflicts(Map& merged, const Map& base, const Map& ours, const Map& theirs) {
    const std::vector<ConflictPtr> settled = conflictsMissingFrom(
        ours.settings.conflicts, conflictsMissingFrom(theirs.settings.conflicts, base.settings.conflicts));
    if (settled.empty()) {
        return {};
    }
    const auto choicesOf = [&](const Map& map) {
        return [first = settledForSide(map, settled, MergeSide::Ours),
                second = settledForSide(map, settled, MergeSide::Theirs)](const ConflictPtr& conflict) {
            const MergeSide side = first.contains(conflict) ? MergeSide::Ours : MergeSide::Theirs;
            return first.contains(conflict) != second.contains(conflict) ? std::optional(side) : std::nullopt;
        };
    };
    const auto ourChoice = choicesOf(ours);
    const auto theirChoice = choicesOf(theirs);
    std::vector<ConflictPtr> reopened;
    for (const ConflictPtr& conflict : settled) {
        const std::optional<MergeSide> own = ourChoice(conflict);
        const std::optional<MergeSide> other = theirChoice(conflict);
        if (own && other && *own != *other) {
            reopened.push_back(std::make_shared<const Conflict>(
                Conflict{conflict->subject, conflict->version(*own), conflict->version(*other)}));
        }
    }
    return takeVersions(merged, reopened, MergeSide::Ours).map([&] {
        merged.settings.conflicts.insert(merged.settings.conflicts.end(), reopened.begin(), reopened.end());
    });
}

} // namespace carom
