#pragma once

#include "core/map/properties.h"

/// The ways in which an object can differ from a part of its prefab, each of which is overridden on its own.
namespace carom {

struct Aspect {
    enum class Kind {
        Role,
        Property,
        /// What the properties leave unsaid about the shapes, such as their kinds and points.
        Shapes,
        PathPoints,
        Custom,
        /// Of a whole instance: some of its objects were deleted.
        RemovedParts
    };

    Kind kind = Kind::Property;
    /// For a property, its entry in objectProperties().
    const ObjectProperty* property = nullptr;
    /// For a custom property.
    std::string name = {};

    friend bool operator==(const Aspect&, const Aspect&) = default;
};

bool differsOnlyByRounding(Vec2 a, Vec2 b);

/// The id, the group and the link are an object's own, and never count.
std::vector<Aspect> differences(const MapObject& object, const MapObject& base);

/// Gives `target` these aspects of `source`. A box can be described from any of its sides, and both are read
/// from the side that fits `base` best.
void takeAspects(MapObject& target, const MapObject& source, const MapObject& base,
                 std::span<const Aspect> aspects);

} // namespace carom
