#pragma once

#include "core/import/unity/files/project.h"
#include "core/import/unity/scene/field.h"

#include <deque>
#include <limits>

namespace carom::unity {

/// A place in a list of objects.
using ObjectIndex = std::uint32_t;
inline constexpr ObjectIndex noObject = std::numeric_limits<ObjectIndex>::max();

/// What an object stands in for, when no file holds it as text.
enum class StandIn : std::uint8_t {
    None,
    /// The root of a model, or of a prefab that cannot be read.
    Root,
    /// Something in such a model or prefab, or a parent that the file has lost. Its place is unknown.
    Inner,
};

/// A game object or a component.
struct SceneObject {
    ClassId classId{};
    /// In the file that was expanded, or else in the prefab of `instance`.
    FileId id{};
    /// The outermost prefab instance that brought it, if any.
    FileId instance{};
    /// Null for a stand-in.
    const Record* record = nullptr;
    const UnityFile* file = nullptr;
    const Overrides* overrides = nullptr;
    /// What a stand-in comes from.
    const Asset* asset = nullptr;
    /// A component's game object.
    ObjectIndex owner = noObject;
    /// A transform's parent.
    ObjectIndex father = noObject;
    StandIn standIn = StandIn::None;
    bool isRemoved = false;
    /// A game object that lists a component which its file does not hold.
    bool lacksComponent = false;
    /// A collider that a Cinemachine confiner keeps the camera in.
    bool boundsCamera = false;

    Field fields() const { return {record != nullptr ? record->fields : YamlValue(), file, overrides}; }
    Field operator[](std::string_view key) const { return fields()[key]; }
};

/// A scene with every prefab instance replaced by its objects. It must not outlive its project.
struct ExpandedScene {
    std::vector<SceneObject> objects;
    std::deque<Overrides> overrides;
};

/// Throws a ReadFailure. The size is found before anything is copied.
ExpandedScene expandScene(Project& project);

} // namespace carom::unity
