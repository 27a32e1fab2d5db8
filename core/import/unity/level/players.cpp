#include "core/import/unity/level/players.h"

#include "core/import/source/vocabulary.h"

namespace carom::unity {
namespace {

/// Buttons and labels are called Player and Start too.
bool isInInterface(const Node& node) {
    return node.transform == nullptr || node.transform->classId == ClassId::RectTransform;
}

} // namespace

std::string withoutCopyNumber(std::string name) {
    const std::size_t bracket = name.rfind('(');
    if (bracket != std::string::npos && bracket > 0 && name.ends_with(')') &&
        (name.find_first_not_of("0123456789", bracket + 1) == name.size() - 1 || name.ends_with("(Clone)"))) {
        name.erase(name.find_last_not_of(' ', bracket - 1) + 1);
    }
    return name;
}

SpawnRank spawnRankOf(const Node& node) {
    if (!node.isActive || node.isRemoved || node.unknownPlace != nullptr || isInInterface(node)) {
        return SpawnRank::None;
    }
    const std::string letters = lettersOf(node.name());
    if (node.tag() == "Respawn" || letters == "playerstart") {
        return SpawnRank::Players;
    }
    for (const std::string_view ending :
         {"spawn", "spawnpoint", "spawnposition", "startpoint", "startposition"}) {
        if (letters == ending) {
            return SpawnRank::Plain;
        }
        if (letters.ends_with(ending) && !letters.ends_with("despawn")) {
            return letters.find("player") != std::string::npos ? SpawnRank::Players : SpawnRank::Others;
        }
    }
    return SpawnRank::None;
}

Movers::Movers(const ExpandedScene& scene, const Hierarchy& hierarchy, bool is2D)
    : hierarchy_(&hierarchy), is2D_(is2D), ranks_(hierarchy.nodes().size(), PlayerRank::None) {
    for (const SceneObject& component : scene.objects) {
        if (component.classId == ClassId::CharacterController && !component.isRemoved) {
            raise(&hierarchy.nodeOf(component), PlayerRank::Controller);
        }
    }
    for (const Node& node : hierarchy.nodes()) {
        rankByName(node);
    }
    for (const SceneObject& component : scene.objects) {
        if (component.classId == ClassId::Camera && !component.isRemoved) {
            raise(rootOf(hierarchy.nodeOf(component)), PlayerRank::Camera);
        }
    }
    const auto merit = [this](const Node& node) {
        return std::pair{rankOf(node), -node.pose.position.length()};
    };
    for (const Node& node : hierarchy.nodes()) {
        if (rankOf(node) != PlayerRank::None && node.isActive && !node.isRemoved &&
            (player_ == nullptr || merit(node) > merit(*player_))) {
            player_ = &node;
        }
    }
    player_ = player_ != nullptr ? rootOf(*player_) : nullptr;
}

void Movers::rankByName(const Node& node) {
    if (isInInterface(node)) {
        return;
    }
    const std::string letters = lettersOf(withoutCopyNumber(node.name()));
    const SceneObject* body = is2D_ ? node.rigidbody2D : node.rigidbody;
    const bool ownsBody = body != nullptr && &hierarchy_->nodeOf(*body) == &node;
    const bool isDriven = rankOf(node) == PlayerRank::Controller || dynamicBodyOf(node) == &node;
    if (node.tag() == "Player") {
        raise(&node, PlayerRank::Tagged);
    } else if (letters == "player" || (letters == "hero" && ownsBody) ||
               (isDriven && letters.find("player") != std::string::npos)) {
        raise(&node, PlayerRank::Named);
    } else if (isDriven && (letters == "agent" || lettersOf(node.tag().substr(0, 16)) == "agent")) {
        raise(&node, PlayerRank::Agent);
    }
}

const Node* Movers::dynamicBodyOf(const Node& node) const {
    const SceneObject* body = is2D_ ? node.rigidbody2D : node.rigidbody;
    const bool isDynamic =
        body != nullptr && (*body)["m_BodyType"].integer() == 0 && !(*body)["m_IsKinematic"].flag();
    return isDynamic ? &hierarchy_->nodeOf(*body) : nullptr;
}

const Node* Movers::rootOf(const Node& node) const {
    const Node* root = dynamicBodyOf(node);
    for (const Node* above = &node; above != nullptr; above = above->parent) {
        if (rankOf(*above) >= PlayerRank::Controller && (root == nullptr || above->depth < root->depth)) {
            root = above;
        }
    }
    return root;
}

void Movers::raise(const Node* node, PlayerRank rank) {
    if (node != nullptr) {
        PlayerRank& held = ranks_[static_cast<std::size_t>(node - hierarchy_->nodes().data())];
        held = std::max(held, rank);
    }
}

PlayerRank Movers::rankOf(const Node& node) const {
    return ranks_[static_cast<std::size_t>(&node - hierarchy_->nodes().data())];
}

} // namespace carom::unity
