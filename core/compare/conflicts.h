#pragma once

#include "core/base/message.h"
#include "core/map/conflict.h"
#include "core/map/patch.h"

#include <span>

/// The conflicts that a merge left in `MapSettings::conflicts`. Until one is settled, the map holds our
/// version, or theirs of an object, a rule or a prefab that we deleted.
namespace carom {

/// The code of its phrase is that of the problem.
inline constexpr std::string_view conflictCode = "merge-conflict";

/// A sentence that says what each side did.
Message messageOf(const Conflict& conflict);

/// One side's version, for drawing.
struct ConflictVersion {
    /// Empty where that side deleted the object, and for a conflict that has no objects.
    std::vector<ObjectPtr> objects;
    /// The cells that this version blocks and the other does not.
    std::vector<Aabb> cells;
    /// The start or the end, if the conflict is about one.
    std::optional<Vec2> point;
};

/// For versionOf and placeOf. A prefab has no place, so its versions are put where its first instance is.
/// Other conflicts stay as they are.
ConflictPtr placedOn(const Map& map, const ConflictPtr& conflict);

ConflictVersion versionOf(const Conflict& conflict, MergeSide side);

/// Encloses both versions. Empty for what has no place on the map.
std::optional<Aabb> placeOf(const Conflict& conflict);

/// The id of the object that it is about, if it is about one.
std::optional<ObjectId> idOf(const Conflict& conflict);

/// Those of `conflicts` that have no equal among the `known`.
std::vector<ConflictPtr> conflictsMissingFrom(std::span<const ConflictPtr> known,
                                              std::span<const ConflictPtr> conflicts);

/// Takes one side's version of what is in dispute, and removes the conflicts from the map. Other edits made
/// since the merge are kept. It skips a conflict that the map no longer has.
Result<Patch> settleConflicts(const Map& map, std::span<const ConflictPtr> conflicts, MergeSide side);

} // namespace carom
