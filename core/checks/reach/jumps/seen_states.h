#pragma once

#include "core/checks/reach/search_world.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace carom {

/// How finely a search for jumps looks. It follows from the character's speed and jump.
struct JumpScale {
    explicit JumpScale(const SearchWorld& scene);

    /// Frames for which an input is held.
    int burstFrames = 1;
    /// Metres, and metres a second, within which two states are alike.
    double grain = 0;
    double speedGrain = 0;
    /// Metres that a jump carries, along X and Z.
    Vec2 leap;
    /// For each moving platform, the places from which its timing matters.
    std::vector<Aabb> platformZones;
};

/// Tells a search for jumps whether a state is unlike those that it has seen. Among other bodies, two states
/// are alike only if those bodies lie alike too.
class SeenStates {
public:
    /// What is new about a state. The earlier kinds are tried first, as they cost less and find more.
    enum class Novelty { Ground, Air, BodiesNearGround, BodiesFarFromGround, BodiesInAir };

    SeenStates(const SearchWorld& scene, const JumpScale& scale) : scene_(scene), scale_(scale) {}

    /// Of the character and, with `withTiming`, the platforms near it. The other bodies are left out.
    std::uint64_t keyOf(const State& state, bool withTiming) const;
    SearchWorld::Arrangement arrangementIn(const State& state) const;
    /// Remembers a state under its key. Empty if one like it was seen.
    std::optional<Novelty> add(const State& state, std::uint64_t key);

private:
    /// True, and remembered, unless the character has been as high with this key.
    bool isNew(std::uint64_t key, const State& state);

    const SearchWorld& scene_;
    const JumpScale& scale_;
    std::unordered_map<std::uint64_t, double> heights_;
};

} // namespace carom
