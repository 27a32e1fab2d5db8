#pragma once

#include "core/map/properties.h"

namespace carom {

inline constexpr Range poseScaleRange{1e-6, 1e6};

/// A pattern of one or more objects. It never changes in place.
struct Prefab {
    /// It stays the same through every edit and renaming.
    std::string id;
    std::string name;
    /// Relative to the prefab's origin, and in order of their ids, which are the prefab's own. Never empty.
    std::vector<ObjectPtr> parts;
    /// Placing it adds these to the map.
    std::vector<Rule> rules = {};
    /// The path of the map that it was brought in from, and its id there. Both are empty for other prefabs.
    std::string source = {};
    std::string sourceId = {};
    UnknownKeys unknownKeys = {};

    /// The part's place in `parts`.
    std::optional<std::size_t> placeOf(ObjectId part) const;
    bool hasSamePartsAs(const Prefab& other) const;
};

/// Null when the map has no such prefab.
PrefabPtr findPrefab(const MapSettings& settings, std::string_view id);

/// Replaces the prefab with the same id, or else adds it. It leaves the instances alone.
Result<void> storePrefab(MapSettings& settings, PrefabPtr prefab);

/// The name, with a number after it if another prefab has it.
std::string freePrefabName(const MapSettings& settings, const std::string& name);
/// An id that the map does not use. It depends on the prefab's contents, so that other maps hardly use it.
std::string freePrefabId(const Map& map, const Prefab& prefab);

/// The object without its key, group and link.
ObjectPtr asPart(MapObject object, ObjectId id);
void dropLink(MapObject& object);

/// The map's rules for those of the parts that are there to be touched: sensors, and bodies that are no
/// characters.
std::vector<Rule> rulesFor(const MapSettings& settings, std::span<const ObjectPtr> parts);

/// Adds the prefab if the map lacks it, and those of its rules that the map has no version of.
Result<void> admitPrefab(MapSettings& settings, const PrefabPtr& prefab);

} // namespace carom
