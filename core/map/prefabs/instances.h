#pragma once

#include "core/map/prefabs/prefab.h"

/// Finds instances on a map, and takes objects between the map and a prefab's own coordinates.
namespace carom {

struct Placement {
    /// Where the prefab's origin lies on the map.
    Vec2 origin;
    Pose pose = {};
};

struct Instance {
    PrefabPtr prefab;
    /// In order of key. Each stands for a part that the prefab has, but parts may be missing.
    std::vector<ObjectPtr> objects;

    /// The place of the object's part among the prefab's.
    std::size_t partOf(const MapObject& object) const { return *prefab->placeOf(object.link.part); }
};

/// The prefab's parts in a pose about the map's origin, linked to it. Masks take only quarter turns.
Result<std::vector<MapObject>> posedParts(const Prefab& prefab, const Pose& pose);
Result<std::vector<MapObject>> placedParts(const Prefab& prefab, const Placement& placement);
/// The reverse, for one object.
Result<MapObject> inPrefabCoordinates(const MapObject& object, const Placement& placement);

Aabb extentOf(std::span<const MapObject> objects);

std::vector<Instance> instancesOf(const Map& map, const PrefabPtr& prefab);
/// The whole of each instance that one of these objects belongs to.
std::vector<Instance> instancesWith(const Map& map, std::span<const ObjectKey> keys);

/// A file does not say where an instance is, so it is where most of its objects would have it. In a tie, the
/// `suspects`, which must be sorted, are taken to be the objects that were moved.
Result<Placement> placementOf(const Instance& instance, std::span<const ObjectKey> suspects = {});
/// Its two steps. `posed` is the prefab in the pose that the first gives.
Pose poseOf(const Instance& instance, std::span<const ObjectKey> suspects = {});
Vec2 originOf(const Instance& instance, std::span<const MapObject> posed,
              std::span<const ObjectKey> suspects = {});

/// For objects that are about to get the map's next ids: makes each copy of an instance a new instance. A
/// lone part of a larger prefab becomes a plain object.
void makeNewInstances(const Map& map, std::span<MapObject> objects);

} // namespace carom
