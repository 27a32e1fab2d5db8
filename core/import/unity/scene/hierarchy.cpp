#include "core/import/unity/scene/hierarchy.h"

#include "core/import/unity/unity_limits.h"
#include "core/io/text_position.h"

namespace carom::unity {
namespace {

/// Where a node keeps this component, or null.
const SceneObject** slotFor(Node& node, const SceneObject& component) {
    switch (component.classId) {
    case ClassId::Transform:
    case ClassId::RectTransform:
        return &node.transform;
    case ClassId::CapsuleCollider:
    case ClassId::CapsuleCollider2D:
        return &node.capsule;
    case ClassId::PlatformEffector2D:
        return &node.effector;
    case ClassId::Tilemap:
        return &node.tilemap;
    case ClassId::MonoBehaviour:
        return component.record->fields["m_Positions"] ? &node.proBuilderMesh : nullptr;
    case ClassId::Rigidbody:
        return &node.rigidbody;
    case ClassId::Rigidbody2D:
        return &node.rigidbody2D;
    case ClassId::CompositeCollider2D:
        return &node.composite;
    case ClassId::Grid:
        return &node.grid;
    default:
        return nullptr;
    }
}

Vec2 eachTimes(Vec2 a, Vec2 b) {
    return {a.x * b.x, a.z * b.z};
}

/// A RectTransform's rectangle about its pivot, which its children are anchored in.
struct AnchorArea {
    Vec2 corner;
    Vec2 size;
};

/// Gives the node its pose, and returns its rectangle.
AnchorArea placeNode(Node& node, const AnchorArea& around) {
    const Pose above = node.parent != nullptr ? node.parent->pose : Pose();
    if (node.transform == nullptr) {
        return {};
    }
    const SceneObject& transform = *node.transform;
    Vector3 offset = transform["m_LocalPosition"].vector3();
    AnchorArea area;
    if (transform.classId == ClassId::RectTransform) {
        const Vec2 least = transform["m_AnchorMin"].vector2();
        const Vec2 span = eachTimes(transform["m_AnchorMax"].vector2() - least, around.size);
        const Vec2 pivot = transform["m_Pivot"].vector2();
        const Vec2 at = around.corner + eachTimes(least, around.size) + eachTimes(pivot, span) +
                        transform["m_AnchoredPosition"].vector2();
        offset = {at.x, at.z, offset.z};
        area.size = span + transform["m_SizeDelta"].vector2();
        area.corner = -eachTimes(pivot, area.size);
    }
    const Field rotation = transform["m_LocalRotation"];
    const Vector3 axis = rotation.vector3();
    node.pose = above.child(offset, {axis.x, axis.y, axis.z, rotation["w"].number(1)},
                            transform["m_LocalScale"].vector3(1));
    return area;
}

void inheritFromParent(Node& node) {
    const SceneObject& object = *node.object;
    node.isActive = object["m_IsActive"].flag(true) && node.tag() != "EditorOnly";
    node.isRemoved = object.isRemoved;
    if (object.standIn == StandIn::Inner || node.transform == nullptr) {
        node.unknownPlace = &object;
    } else if (object.standIn == StandIn::Root) {
        const Field scale = (*node.transform)["m_LocalScale"];
        const bool isKnown =
            scale["x"].isOverridden() && scale["y"].isOverridden() && scale["z"].isOverridden();
        node.unknownScale = isKnown ? nullptr : &object;
    }
    if (node.parent == nullptr) {
        node.depth = 1;
        return;
    }
    node.depth = node.parent->depth + 1;
    node.isActive = node.isActive && node.parent->isActive;
    node.isRemoved = node.isRemoved || node.parent->isRemoved;
    if (node.composite == nullptr && node.rigidbody2D == nullptr) {
        node.composite = node.parent->composite;
    }
    for (const auto member :
         {&Node::rigidbody, &Node::rigidbody2D, &Node::grid, &Node::unknownPlace, &Node::unknownScale}) {
        node.*member = node.*member != nullptr ? node.*member : node.parent->*member;
    }
}

} // namespace

std::string Node::name() const {
    // A prefab's name is copied for each instance.
    constexpr std::size_t longest = 256;
    const std::string_view own = (*object)["m_Name"].text().substr(0, longest);
    if (!own.empty() || object->asset == nullptr) {
        return withValidUtf8(std::string(own));
    }
    // Unity too shows an instance by its prefab's name, or else as missing.
    const std::filesystem::path& file = object->asset->path;
    return file.empty() ? "Missing Prefab" : withValidUtf8(toUtf8(file.stem()));
}

std::string_view Node::tag() const {
    const std::string_view own = (*object)["m_TagString"].text();
    return own == "Untagged" ? "" : own;
}

Hierarchy::Hierarchy(const ExpandedScene& scene) : places_(scene.objects.size(), noObject) {
    const std::vector<SceneObject>& objects = scene.objects;
    nodes_.reserve(
        static_cast<std::size_t>(std::ranges::count(objects, ClassId::GameObject, &SceneObject::classId)));
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (objects[i].classId == ClassId::GameObject) {
            places_[i] = static_cast<ObjectIndex>(nodes_.size());
            nodes_.push_back({.object = &objects[i]});
        }
    }
    for (const SceneObject& component : objects) {
        if (component.owner == noObject || component.isRemoved) {
            continue;
        }
        Node& node = nodes_[places_[component.owner]];
        if (const SceneObject** slot = slotFor(node, component)) {
            *slot = &component;
        }
        node.hasCollider |= isCollider2D(component.classId) || isCollider3D(component.classId);
        if (isTransform(component.classId)) {
            node.parent = component.father != noObject ? &nodeOf(objects[component.father]) : nullptr;
        }
    }
    inheritAll();
}

void Hierarchy::inheritAll() {
    const auto indexOf = [this](const Node* node) { return static_cast<std::size_t>(node - nodes_.data()); };
    std::vector<AnchorArea> areas(nodes_.size());
    std::vector<std::size_t> waiting;
    for (const Node& start : nodes_) {
        const Node* above = &start;
        for (; above != nullptr && above->depth == 0 && waiting.size() <= limits::unityHierarchyDepth;
             above = above->parent) {
            waiting.push_back(indexOf(above));
        }
        if (waiting.size() + (above != nullptr ? above->depth : 0) > limits::unityHierarchyDepth) {
            throw ReadFailure{{Message(phrases::hierarchyTooDeep, limits::unityHierarchyDepth)}};
        }
        for (; !waiting.empty(); waiting.pop_back()) {
            Node& node = nodes_[waiting.back()];
            inheritFromParent(node);
            areas[waiting.back()] =
                placeNode(node, node.parent != nullptr ? areas[indexOf(node.parent)] : AnchorArea{});
        }
    }
}

} // namespace carom::unity
