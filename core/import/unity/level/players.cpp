#include "core/import/unity/level/players.h"

#include "core/import/source/vocabulary.h"

#include <algorithm>
#include <array>

namespace carom::unity {
namespace {

/// Buttons and labels are called Player and Start too.
bool isInInterface(const Node& node) {
    return node.transform == nullptr || node.transform->classId == ClassId::RectTransform;
}

/// Other names with the word, such as "Player Blocker", are those of walls too.
bool namesOnlyAPlayer(std::string_view letters) {
    constexpr std::array names{"player", "localplayer", "playercapsule", "playercharacter",
                               "playercontroller"};
    return std::ranges::find(names, letters) != names.end();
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
    choosePlayer();
    releaseFolders();
}

void Movers::choosePlayer() {
    const auto merit = [this](const Node& node) {
        return std::pair{rankOf(node), -node.pose.position.length()};
    };
    for (const Node& node : hierarchy_->nodes()) {
        if (rankOf(node) != 0 && node.isActive && !node.isRemoved &&
            (player_ == nullptr || merit(node) > merit(*player_))) {
            player_ = &node;
        }
    }
    player_ = player_ != nullptr ? rootOf(*player_) : nullptr;
}

/// Beside a tagged player, an untagged "Player 2" with no body or collider is a folder, as for a base.
void Movers::releaseFolders() {
    if (player_ == nullptr || rankOf(*player_) < static_cast<unsigned>(PlayerSign::Tagged)) {
        return;
    }
    for (std::size_t i = 0; i < ranks_.size(); ++i) {
        const Node& node = hierarchy_->nodes()[i];
        if (ranks_[i] == static_cast<unsigned>(PlayerSign::Named) && bodyOf(node) != &node &&
            !node.hasCollider) {
            ranks_[i] = 0;
        }
    }
}

void Movers::rankByName(const Node& node) {
    if (isInInterface(node)) {
        return;
    }
    const std::string letters = lettersOf(withoutCopyNumber(node.name()));
    const Node* body = bodyOf(node);
    // A kinematic capsule is a character, and any other kinematic body may be a lift that the player rides.
    const Node* character = body != nullptr && body->capsule != nullptr ? body : nullptr;
    const bool isDriven = rankOf(node) != 0 || dynamicBodyOf(node) == &node;
    if (node.tag() == "Player") {
        mark(&node, PlayerSign::Tagged);
        mark(character, PlayerSign::Tagged);
    }
    if (namesOnlyAPlayer(letters) || (letters == "hero" && body == &node) ||
        ((isDriven || character == &node) && letters.find("player") != std::string::npos)) {
        mark(&node, PlayerSign::Named);
    } else if (isDriven && (letters == "agent" || lettersOf(node.tag().substr(0, 16)) == "agent")) {
        mark(&node, PlayerSign::Agent);
    }
}

const Node* Movers::bodyOf(const Node& node) const {
    const SceneObject* body = is2D_ ? node.rigidbody2D : node.rigidbody;
    return body != nullptr ? &hierarchy_->nodeOf(*body) : nullptr;
}

const Node* Movers::dynamicBodyOf(const Node& node) const {
    const SceneObject* body = is2D_ ? node.rigidbody2D : node.rigidbody;
    // Unity's FreezeAll: nothing can push or turn such a body.
    const std::int64_t frozen = is2D_ ? 7 : 126;
    const bool isDynamic = body != nullptr && (*body)["m_BodyType"].integer() == 0 &&
                           !(*body)["m_IsKinematic"].flag() && (*body)["m_Constraints"].integer() != frozen;
    return isDynamic ? bodyOf(node) : nullptr;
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
