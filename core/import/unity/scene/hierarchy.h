#pragma once

#include "core/import/unity/scene/expansion.h"

namespace carom::unity {

/// A game object, with all that it has from its ancestors.
struct Node {
    const SceneObject* object = nullptr;
    /// Each is null if it has none.
    const SceneObject* transform = nullptr;
    const SceneObject* capsule = nullptr;
    const SceneObject* effector = nullptr;
    const SceneObject* tilemap = nullptr;
    const SceneObject* proBuilderMesh = nullptr;
    const Node* parent = nullptr;
    bool hasCollider = false;

    /// Its own, or else that of the nearest ancestor with one.
    const SceneObject* rigidbody = nullptr;
    const SceneObject* rigidbody2D = nullptr;
    const SceneObject* grid = nullptr;
    /// The composite collider of its `rigidbody2D`.
    const SceneObject* composite = nullptr;
    /// The nearest stand-in, itself or above it, whose place is unknown.
    const SceneObject* unknownPlace = nullptr;
    /// The same for a model whose scale is unknown, and taken to be 1.
    const SceneObject* unknownScale = nullptr;

    Pose pose = {};
    /// It and all its ancestors are active, and in the built game.
    bool isActive = true;
    /// It or an ancestor was removed from its prefab instance.
    bool isRemoved = false;
    std::size_t depth = 0;

    /// An instance that does not rename its root has its asset's name.
    std::string name() const;
    /// Empty if it is untagged.
    std::string_view tag() const;
    std::int64_t layer() const { return (*object)["m_Layer"].integer(); }
};

/// The game objects of a scene, which must outlive it.
class Hierarchy {
public:
    /// Throws a ReadFailure.
    explicit Hierarchy(const ExpandedScene& scene);
    Hierarchy(const Hierarchy&) = delete;
    Hierarchy& operator=(const Hierarchy&) = delete;

    /// In the scene's order.
    const std::vector<Node>& nodes() const { return nodes_; }
    const Node& nodeOf(const SceneObject& component) const { return nodes_[places_[component.owner]]; }

private:
    void inheritAll();

    std::vector<Node> nodes_;
    /// For each of the scene's game objects, its place in `nodes_`.
    std::vector<ObjectIndex> places_;
};

} // namespace carom::unity
