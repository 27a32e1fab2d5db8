#pragma once

#include "core/compare/merge.h"
#include "core/compare/parts/versions.h"
#include "core/map/conflict.h"
#include "core/map/prefabs/prefab.h"

#include <array>

/// The stages of a merge, in their order, and what they work on.
namespace carom {

/// An edit of an object that may be any of several which once had the same id.
struct DoubtedEdit {
    MergeSide side = MergeSide::Theirs;
    /// The place of the lineage that has the object before and after the edit.
    std::size_t lineage = 0;
};

/// One object in each of the three maps. It is null where a map lacks the object.
struct Lineage {
    ObjectPtr base;
    ObjectPtr ours;
    ObjectPtr theirs;
    /// It is a prefab's new part that only the merge has made.
    bool lacksId = false;
    /// Set if such an edit may be meant for this object.
    std::optional<DoubtedEdit> doubtedEdit = {};

    /// Whether the merged map has its object: neither side deleted it, or the other changed it.
    bool isKept() const;

    /// The id that its object gets in the merged map. One of the sides must have the object.
    ObjectId mergedId() const {
        const bool isTheirs = !ours || (base && theirs && ours->id == base->id);
        return (isTheirs ? theirs : ours)->id;
    }
};

/// The stages change these copies until the three maps differ only in what the designers did.
struct MergeState {
    MapSettings base;
    MapSettings ours;
    MapSettings theirs;
    /// In the merged map's order.
    std::vector<Lineage> objects;
    /// Past the ids of all three maps.
    Counters counters;
    /// The half-open range of the ids that our side has handed out since the base.
    std::pair<ObjectId, ObjectId> ourNewIds;
    std::vector<Message> notes = {};
};

using LineageSlot = ObjectPtr Lineage::*;

/// Each of the three maps: its settings, and its place in a lineage.
inline constexpr std::array mergedMaps{std::pair{&MergeState::base, &Lineage::base},
                                       std::pair{&MergeState::ours, &Lineage::ours},
                                       std::pair{&MergeState::theirs, &Lineage::theirs}};

/// Matches the sides' objects with the base's. Their additions are matched with each other if they are
/// identical, or were imported from the same object.
std::vector<Lineage> traceLineages(const Map& base, const Map& ours, const Map& theirs);

/// Both sides hand out the same ids and names. This gives theirs new ones where the two would collide.
void separateAdditions(MergeState& state);

/// Where one side has renamed a group, or an earlier merge has renumbered its instances, the other maps take
/// the new names too. Those are then no edits of the objects, and what the other side added goes along.
void alignNames(MergeState& state);

/// Merges the prefabs, and makes the instances in all three maps follow the result. What then differs between
/// the maps' objects are the edits that were made to the instances themselves.
Result<std::vector<Versions<Prefab>>> mergePrefabsAndFollow(MergeState& state);

/// Gives both sides' import records the changes that fit together, so that they differ only where they clash.
void joinImportRecords(MergeState& state);

/// The conflicts of earlier merges stay until either side settles them.
std::vector<ConflictPtr> earlierConflicts(const MergeState& state);

/// Gives `merged` those of the base's conflicts that the sides settled in opposite ways. The base holds one
/// of the versions, so only one choice looks like an edit. Git makes such a base when two branches have
/// merged each other.
Result<void> reopenConflicts(Map& merged, const Map& base, const Map& ours, const Map& theirs);

/// Notes in `merged` which objects have got other ids, and warns of the properties that may hold those ids.
/// `traced` are the lineages before any stage changed them.
void recordFormerIds(MergedMap& merged, const MergeState& state, std::span<const Lineage> traced);

/// The version of a prefab that both sides started from: the base's, or else the starter. It may be null.
PrefabPtr commonPrefab(const MergeState& state, const std::string& id);

/// Replaces a shared object with a changed copy.
template <class Change>
void alterObject(ObjectPtr& object, const Change& change) {
    auto copy = std::make_shared<MapObject>(*object);
    change(*copy);
    object = std::move(copy);
}

} // namespace carom
