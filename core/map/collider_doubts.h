#pragma once

#include "core/map/map_object.h"

#include <array>

/// How an import records the colliders that it could not read exactly, so that the checks can warn of them.
namespace carom {

enum class ColliderDoubt {
    // Nothing is known of the shape, and a marker stands in its place.
    ModelMesh,
    MissingMesh,
    Terrain,
    MissingPrefab,
    UnknownPlace,
    LostComponent,
    OtherPhysics,
    OutOfRange,
    Unsupported,
    // The object has a shape, which may differ from the source's.
    ConcaveMesh,
    SpriteTiles,
    ModelScale,
    SlantedOneWay,
};

/// In the order of ColliderDoubt. They are saved in maps, so they never change.
inline constexpr auto colliderDoubtKeys = std::to_array<std::string_view>(
    {"model-mesh", "missing-mesh", "terrain", "missing-prefab", "unknown-place", "lost-component",
     "other-physics", "out-of-range", "unsupported", "concave-mesh", "sprite-tiles", "model-scale",
     "slanted-one-way"});

inline constexpr std::string_view unreadColliderType = "unread-collider";
/// The custom property that holds a doubt's key.
inline constexpr std::string_view doubtProperty = "importDoubt";
/// That of an unread collider which is a trigger.
inline constexpr std::string_view triggerProperty = "trigger";

/// Such a marker is no place for a player to be.
inline bool isUnreadCollider(const MapObject& object) {
    return object.isMarker() && object.type == unreadColliderType;
}

} // namespace carom
