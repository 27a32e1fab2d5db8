#pragma once

#include "core/import/unity/scene/hierarchy.h"

/// Unity has no notion of a player, so these go by tags, components and names.
namespace carom::unity {

/// The signs that a moving thing is the player, as bits. Each outweighs all the lower ones together.
enum class PlayerSign : unsigned { Agent = 1, Controller = 2, Camera = 4, Named = 8, Tagged = 16 };

/// How surely a game object is where the player starts.
enum class SpawnRank { None, Others, Plain, Players };

/// "Wall (3)" and "Wall(Clone)" are both "Wall".
std::string withoutCopyNumber(std::string name);

SpawnRank spawnRankOf(const Node& node);

/// Finds what moves as one: a player, a character controller or a dynamic rigid body, with all below it.
class Movers {
public:
    Movers(const ExpandedScene& scene, const Hierarchy& hierarchy, bool is2D);

    /// The root of the mover that this game object is part of, or null.
    const Node* rootOf(const Node& node) const;
    /// The likeliest player, and of several the nearest to the origin; or null.
    const Node* player() const { return player_; }

private:
    /// The game object whose rigid body owns this one's colliders, or null.
    const Node* bodyOf(const Node& node) const;
    const Node* dynamicBodyOf(const Node& node) const;
    void choosePlayer();
    void releaseFolders();
    void rankByName(const Node& node);
    void mark(const Node* node, PlayerSign sign);
    unsigned rankOf(const Node& node) const;

    const Hierarchy* hierarchy_;
    bool is2D_;
    /// For each node, the sum of its signs.
    std::vector<unsigned> ranks_;
    const Node* player_ = nullptr;
};

} // namespace carom::unity
