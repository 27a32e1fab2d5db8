#pragma once

#include "core/import/unity/scene/hierarchy.h"
#include "core/import/unity/shapes/footprint.h"

namespace carom::unity {

/// Finds the shapes of 2D colliders. Unity's Y becomes the map's Z.
class Colliders2D {
public:
    /// Where the player is, if there is one. A composite of outlines around that place is left hollow.
    std::optional<Vec2> player;

    /// Throws a ReadFailure past a limit.
    Footprint footprintOf(const SceneObject& collider, const Node& node);

private:
    using Outlines = std::vector<std::vector<Vec2>>;

    std::vector<Field> take(const Field& list);
    std::vector<Vec2> pointsOf(const Field& list, const Affine& place);
    Outlines outlinesOf(const Field& paths, const Affine& place);
    Footprint ofComposite(const SceneObject& collider, const Pose& pose);
    Footprint ofTilemap(const Node& node, const Affine& place);

    std::size_t items_ = 0;
};

/// Whether a composite has saved its outlines. One that a script generates has not.
bool hasSavedOutlines(const SceneObject& composite);

} // namespace carom::unity
