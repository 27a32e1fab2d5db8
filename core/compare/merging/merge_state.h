#pragma once

#include "core/compare/merge.h"
#include "core/compare/parts/versions.h"
#include "core/map/prefabs/prefab.h"

/// The stages of a merge, in their order, and what they work on.
namespace carom {

/// One object in each of the three maps. It is null where a map lacks the object.
struct Lineage {
    ObjectPtr base;
    ObjectPtr ours;
    ObjectPtr theirs;
    /// It is a prefab's new part that only the merge has made.
    bool lacksId = false;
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
    std::vector<Message> notes = {};
};

/// Matches the sides' objects with the base's, and identical additions with each other.
std::vector<Lineage> traceLineages(const Map& base, const Map& ours, const Map& theirs);

/// Both sides hand out the same ids and names. This gives theirs new ones where the two would collide.
void separateAdditions(MergeState& state);

/// Where one side has renamed a group, or an earlier merge has renumbered its instances, the other maps take
/// the new names too. Those are then no edits of the objects, and what the other side added goes along.
void alignNames(MergeState& state);

/// Merges the prefabs, and makes the instances in all three maps follow the result. What then differs between
/// the maps' objects are the edits that were made to the instances themselves.
Result<std::vector<Versions<Prefab>>> mergePrefabsAndFollow(MergeState& state);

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
