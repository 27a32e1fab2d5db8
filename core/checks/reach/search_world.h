#pragma once

#include "core/base/message.h"
#include "core/map/map.h"
#include "core/sim/report.h"

#include <unordered_set>

namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase bodiesUndecided{"bodies-undecided", CAROM_TEXT("core", "There is no verdict on %1: the search found no way there, but could not try every arrangement of the loose bodies.")};
// clang-format on
} // namespace phrases

/// Adds a rounded number to a hash. States with equal hashes are alike to a search.
std::uint64_t keyWith(std::uint64_t key, double value);

/// A world in which a search steers one character.
class SearchWorld {
public:
    SearchWorld(const Map& map, ObjectKey character);

    const World& world() const { return world_; }
    const BodyDefinition& character() const { return world_.bodies()[character_]; }
    /// The character's bounds, about its position.
    const Aabb& figure() const { return character().collider.bounds(); }
    bool hasOtherBodies() const { return world_.bodies().size() > 1; }

    /// True once the character has left the play area. Its body and character state are then blank.
    bool isLostIn(const State& state) const { return findCharacterState(state) == nullptr; }
    const Body& bodyIn(const State& state) const;
    const CharacterState& characterStateIn(const State& state) const;
    Aabb boundsIn(const State& state) const { return figure().moved(bodyIn(state).position); }
    bool isClimbingIn(const State& state) const { return characterStateIn(state).grip == Grip::Climbing; }
    /// On the ground or on a ladder, where it can wait and jump.
    bool hasFootingIn(const State& state) const { return bodyIn(state).grounded || isClimbingIn(state); }
    /// The middle of the bottom of its bounds.
    Vec2 feetIn(const State& state) const;

    /// What a step cost, in frames of a character alone.
    std::size_t costOf(const State& state, const StepReport& report) const;

    /// Hashes of where the other bodies are and which way they move.
    struct Arrangement {
        std::uint64_t all = 0;
        std::uint64_t nearby = 0;
        bool isMoving = false;
    };
    /// Positions are rounded to `grain` metres near the character, and more coarsely further away.
    Arrangement arrangementIn(const State& state, double grain) const;

private:
    const CharacterState* findCharacterState(const State& state) const;

    World world_;
    std::uint32_t character_ = 0;
    /// A body that has left this does not come back.
    Aabb range_;
    std::size_t platformCost_ = 0;
};

/// Where a body was when the character touched it.
struct BodyContact {
    /// The map object that it was made from.
    ObjectKey body{};
    Aabb bounds;
    /// The character's.
    Vec2 feet;
};

/// Collects one contact for each body and place.
class BodyContacts {
public:
    void note(const SearchWorld& world, const State& state, const StepReport& report);
    /// Null if there was none.
    const BodyContact* nearestTo(Vec2 feet) const;

private:
    std::vector<BodyContact> all_;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace carom
