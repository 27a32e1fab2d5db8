#pragma once

#include "core/import/unity/scene/hierarchy.h"
#include "core/import/unity/shapes/footprint.h"
#include "core/import/unity/shapes/mesh.h"

namespace carom::unity {

/// Finds the outlines of 3D colliders on the ground. It reads each mesh once.
class Colliders3D {
public:
    explicit Colliders3D(Project& project) : project_(&project) {}

    /// Throws a ReadFailure past a limit.
    Footprint footprintOf(const SceneObject& collider, const Node& node);

private:
    Footprint ofMeshCollider(const SceneObject& collider, const Node& node);
    Footprint ofProBuilderMesh(const SceneObject& component, const SceneObject& collider, const Pose& pose);
    Footprint ofMesh(const Mesh& mesh, const SceneObject& collider, const Pose& pose);

    Project* project_;
    std::map<const Record*, Mesh> meshes_;
    std::size_t vertices_ = 0;
};

} // namespace carom::unity
