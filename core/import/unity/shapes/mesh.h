#pragma once

#include "core/import/unity/scene/field.h"

namespace carom::unity {

struct Mesh {
    /// Each once. Empty if the mesh is compressed, or its data is damaged or lies in another file.
    std::vector<Vector3> vertices = {};
    bool isConvex = false;
};

/// From the fields of a Mesh object.
Mesh readStoredMesh(YamlValue fields);

/// From ProBuilder's component, which makes the mesh of a prefab only when the game runs.
Mesh readProBuilderMesh(const Field& fields);

} // namespace carom::unity
