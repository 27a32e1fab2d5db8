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
    : hierarchy_(&hierarchy), is2D_(is2D), ranks_(hierarchy.nodes().size(), 0) {
    for (const SceneObject& component : scene.objects) {
        if (component.classId == ClassId::CharacterController && !component.isRemoved) {
            mark(&hierarchy.nodeOf(component), PlayerSign::Controller);
        }
    }
    for (const Node& node : hierarchy.nodes()) {
        rankByName(node);
    }
    for (const SceneObject& component : scene.objects) {
        if (component.classId == ClassId::Camera && !component.isRemoved) {
            mark(rootOf(hierarchy.nodeOf(component)), PlayerSign::Camera);
        }
    }
    const auto merit = [this](const Node& node) {
        return std::pair{rankOf(node), -node.pose.position.length()};
    };
    for (const Node& node : hierarchy.nodes()) {
        if (rankOf(node) != 0 && node.isActive && !node.isRemoved &&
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
    const bool isDriven = rankOf(node) != 0 || dynamicBodyOf(node) == &node;
    if (node.tag() == "Player") {
        mark(&node, PlayerSign::Tagged);
    }
    if (letters == "player" || (letters == "hero" && ownsBody) ||
        (isDriven && letters.find("player") != std::string::npos)) {
        mark(&node, PlayerSign::Named);
    } else if (isDriven && (letters == "agent" || lettersOf(node.tag().substr(0, 16)) == "agent")) {
        mark(&node, PlayerSign::Agent);
    }
}

const Node* Movers::dynamicBodyOf(const Node& node) const {
    const SceneObject* body = is2D_ ? node.rigidbody2D : node.rigidbody;
    const bool isDynamic =
        body != nullptr && (*body)["m_BodyType"].integer() == 0 && !(*body)["m_IsKinematic"].flag();
    return isDynamic ? &hierarchy_->nodeOf(*body) : nullptr;
}

const Node* Movers::rootOf(const Node& node) const {
    if (const Node* body = dynamicBodyOf(node)) {
        return body;
    }
    const Node* root = nullptr;
    for (const Node* above = &node; above != nullptr; above = above->parent) {
        root = rankOf(*above) != 0 ? above : root;
    }
    return root;
}

void Movers::mark(const Node* node, PlayerSign sign) {
    if (node != nullptr) {
        ranks_[static_cast<std::size_t>(node - hierarchy_->nodes().data())] |= static_cast<unsigned>(sign);
    }
}

unsigned Movers::rankOf(const Node& node) const {
    return ranks_[static_cast<std::size_t>(&node - hierarchy_->nodes().data())];
}

} // namespace carom::unity
