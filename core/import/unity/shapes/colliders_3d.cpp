#include "core/import/unity/shapes/colliders_3d.h"

#include "core/import/unity/unity_limits.h"

#include <algorithm>

namespace carom::unity {
namespace {

/// The box from -1 to 1 along each of the matrix's axes.
Footprint boxFootprint(Vector3 centre, const Matrix3& halves) {
    std::array<Vector3, 8> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto side = [i](std::size_t bit) { return (i & bit) != 0 ? 1.0 : -1.0; };
        corners.at(i) = centre + halves * Vector3{side(1), side(2), side(4)};
    }
    return footprintOfPoints(corners);
}

/// `toEnd` leads from the centre to that of one of its round ends.
Footprint capsuleFootprint(Vector3 centre, Vector3 toEnd, double radius) {
    const double reach = std::abs(toEnd.y) + radius;
    Footprint footprint{.height = HeightRange{roundFloat(centre.y - reach), roundFloat(centre.y + reach)}};
    if (length(toEnd.fromAbove()) < leastThickness / 2) {
        footprint.figures.push_back(discFigure(centre.fromAbove(), radius));
    } else {
        appendThickLine(std::array{(centre - toEnd).fromAbove(), (centre + toEnd).fromAbove()}, false, radius,
                        footprint.figures);
    }
    return footprint;
}

Footprint capsuleColliderFootprint(const SceneObject& collider, const Pose& pose) {
    const Vector3 lossy = pose.lossyScale();
    const std::array scale{lossy.x, lossy.y, lossy.z};
    const auto along =
        static_cast<std::size_t>(std::clamp<std::int64_t>(collider["m_Direction"].integer(1), 0, 2));
    const double radius = std::abs(collider["m_Radius"].number(0.5)) *
                          std::max(scale.at((along + 1) % 3), scale.at((along + 2) % 3));
    const double half =
        std::max(std::abs(collider["m_Height"].number(2)) * scale.at(along) / 2 - radius, 0.0);
    // A character controller never tilts.
    const Vector3 axis = collider.classId == ClassId::CharacterController
                             ? Vector3{0, 1, 0}
                             : std::array{pose.axes.x, pose.axes.y, pose.axes.z}.at(along);
    return capsuleFootprint(pose(collider["m_Center"].vector3()), axis * half, radius);
}

/// The file ids of Unity's own meshes.
enum class BuiltInMesh : std::int64_t {
    Cube = 10202,
    Cylinder = 10206,
    Sphere = 10207,
    Capsule = 10208,
    Plane = 10209,
    Quad = 10210,
};

/// The point of a round mesh that lies furthest in a direction. They are 1 wide, and all but the sphere 2
/// high.
Vector3 furthestOnRoundMesh(BuiltInMesh mesh, Vector3 direction) {
    const double up = direction.y < 0 ? -1 : 1;
    const Vector3 outward = mesh == BuiltInMesh::Cylinder ? Vector3{direction.x, 0, direction.z} : direction;
    const Vector3 onRim = outward.length() > 0 ? outward * (0.5 / outward.length()) : Vector3{};
    if (mesh == BuiltInMesh::Sphere) {
        return onRim;
    }
    return onRim + Vector3{0, mesh == BuiltInMesh::Cylinder ? up : up / 2, 0};
}

Footprint roundMeshFootprint(BuiltInMesh mesh, const Pose& pose) {
    const auto furthest = [&](Vector3 way) {
        return pose(furthestOnRoundMesh(mesh, pose.matrix.transposedTimes(way)));
    };
    constexpr int directions = 64;
    std::vector<Vector3> points{furthest({0, 1, 0}), furthest({0, -1, 0})};
    const double radius = furthest({1, 0, 0}).x - pose.position.x;
    bool isRound = true;
    for (int i = 0; i < directions; ++i) {
        const Vec2 way = directionAt(360.0 * i / directions);
        points.push_back(furthest({way.x, 0, way.z}));
        isRound = isRound && std::abs(dot((points.back() - pose.position).fromAbove(), way) - radius) < 1e-4;
    }
    Footprint footprint = footprintOfPoints(points);
    if (isRound && !footprint.doubt) {
        footprint.figures = {discFigure(pose.position.fromAbove(), radius)};
    }
    return footprint;
}

Footprint builtInFootprint(BuiltInMesh mesh, const Pose& pose) {
    switch (mesh) {
    case BuiltInMesh::Cube:
        return boxFootprint(pose.position, pose.matrix.scaled({0.5, 0.5, 0.5}));
    case BuiltInMesh::Plane:
        return boxFootprint(pose.position, pose.matrix.scaled({5, 0, 5}));
    case BuiltInMesh::Quad:
        return boxFootprint(pose.position, pose.matrix.scaled({0.5, 0.5, 0}));
    case BuiltInMesh::Cylinder:
    case BuiltInMesh::Sphere:
    case BuiltInMesh::Capsule:
        return roundMeshFootprint(mesh, pose);
    }
    return {.doubt = ColliderDoubt::Unsupported};
}

} // namespace

Footprint Colliders3D::footprintOf(const SceneObject& collider, const Node& node) {
    const Pose& pose = node.pose;
    const Vector3 scale = pose.lossyScale();
    const Vector3 centre = pose(collider["m_Center"].vector3());
    switch (collider.classId) {
    case ClassId::BoxCollider:
        return boxFootprint(centre, pose.axes.scaled(scale).scaled(collider["m_Size"].vector3(1) * 0.5));
    case ClassId::SphereCollider:
        return capsuleFootprint(
            centre, {}, std::abs(collider["m_Radius"].number(0.5)) * std::max({scale.x, scale.y, scale.z}));
    case ClassId::CapsuleCollider:
    case ClassId::CharacterController:
        return capsuleColliderFootprint(collider, pose);
    case ClassId::MeshCollider:
        return ofMeshCollider(collider, node);
    case ClassId::TerrainCollider:
        return {.doubt = ColliderDoubt::Terrain};
    default:
        return {.doubt = ColliderDoubt::Unsupported};
    }
}

Footprint Colliders3D::ofMeshCollider(const SceneObject& collider, const Node& node) {
    const Reference mesh = collider["m_Mesh"].reference();
    if (mesh.guid == "0000000000000000e000000000000000") {
        return builtInFootprint(static_cast<BuiltInMesh>(mesh.id), node.pose);
    }
    const Asset asset = mesh.guid.empty() ? Asset{.file = mesh.file} : project_->assetOf(mesh.guid);
    const Record* record = asset.file != nullptr ? asset.file->find(mesh.id) : nullptr;
    if (record != nullptr && record->classId == ClassId::Mesh) {
        const auto [entry, isNew] = meshes_.try_emplace(record);
        if (isNew) {
            entry->second = readStoredMesh(record->fields);
        }
        return ofMesh(entry->second, collider, node.pose);
    }
    if (node.proBuilderMesh != nullptr && !asset.isModel) {
        return ofProBuilderMesh(*node.proBuilderMesh, collider, node.pose);
    }
    return {.doubt = asset.isModel ? ColliderDoubt::ModelMesh : ColliderDoubt::MissingMesh,
            .asset = toUtf8(asset.path.filename())};
}

Footprint Colliders3D::ofProBuilderMesh(const SceneObject& component, const SceneObject& collider,
                                        const Pose& pose) {
    if (component["m_Positions"].isOverridden() || component["m_Faces"].isOverridden()) {
        vertices_ += component["m_Positions"].items().size();
        return ofMesh(readProBuilderMesh(component.fields()), collider, pose);
    }
    const auto [entry, isNew] = meshes_.try_emplace(component.record);
    if (isNew) {
        entry->second = readProBuilderMesh(component.fields());
    }
    return ofMesh(entry->second, collider, pose);
}

Footprint Colliders3D::ofMesh(const Mesh& mesh, const SceneObject& collider, const Pose& pose) {
    vertices_ += mesh.vertices.size();
    if (vertices_ > limits::unityVertices) {
        throw ReadFailure{{Message(phrases::tooManyVertices, limits::unityVertices)}};
    }
    if (mesh.vertices.empty()) {
        return {.doubt = ColliderDoubt::Unsupported};
    }
    std::vector<Vector3> points(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, points.begin(), pose);
    Footprint footprint = footprintOfPoints(points);
    // With Convex ticked, Unity itself collides with the hull.
    if (!footprint.doubt && !mesh.isConvex && !collider["m_Convex"].flag()) {
        footprint.doubt = ColliderDoubt::ConcaveMesh;
    }
    return footprint;
}

} // namespace carom::unity
