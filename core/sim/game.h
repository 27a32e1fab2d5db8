#pragma once

#include "core/geometry/aabb.h"
#include "core/sim/game_settings.h"
#include "core/sim/party.h"

#include <vector>

namespace carom {

/// One of the types that a map's rules name.
enum class TypeIndex : std::uint32_t { Unnamed = ~std::uint32_t{0} };

struct RuleDefinition {
    TypeIndex a{};
    TypeIndex b{};
    Effects effects;
    bool needsCrush = false;
    /// Its place among the map's rules.
    std::uint32_t place = 0;
};

struct SpawnerDefinition {
    /// The id of the body that it copies.
    ObjectId id{};
    Spawner settings;
    /// What the pattern covers where it is drawn.
    Aabb pattern;
    /// Its sizes, smallest first, as places in WorldDefinition::patterns.
    std::uint32_t firstSize = 0;
    std::uint32_t sizes = 1;
};

/// A spawned body's id tells its spawner, so it can be named when it is long gone.
struct SpawnedIds {
    ObjectId first{};
    std::int64_t spawners = 0;

    ObjectId of(std::int64_t bornBefore, std::size_t spawner) const {
        return ObjectId{toInteger(first) + bornBefore * spawners + static_cast<std::int64_t>(spawner)};
    }
    /// Empty for an id that no spawner gives.
    std::optional<std::size_t> spawnerOf(ObjectId id) const {
        return spawners > 0 && id >= first
                   ? std::optional<std::size_t>((toInteger(id) - toInteger(first)) % spawners)
                   : std::nullopt;
    }
};

/// What makes a world playable.
struct GameDefinition {
    std::vector<SpawnerDefinition> spawners;
    /// In order of their types.
    std::vector<RuleDefinition> rules;
    /// The obstacles whose types the rules name, in order of id.
    std::vector<std::pair<ObjectId, TypeIndex>> obstacleTypes;
    TypeIndex terrainType = TypeIndex::Unnamed;
    Aabb area;
    /// Nothing is born while this many are alive.
    std::size_t bodyLimit = 0;
    SpawnedIds ids;

    bool hasShots() const {
        return std::ranges::any_of(spawners, [](const SpawnerDefinition& spawner) {
            return spawner.settings.kind == SpawnerKind::Shot;
        });
    }
};

/// Kept only for a body that has hit points or has been invulnerable.
struct Vitals {
    ObjectId body{};
    std::int64_t hitPoints = 0;
    /// The last frame in which it cannot be harmed.
    std::int64_t safeUntil = -1;

    friend bool operator==(const Vitals&, const Vitals&) = default;
};

struct SpawnerClock {
    /// Frames towards the next birth; for shots, frames until the next.
    double frames = 0;
    /// With the seed, it decides all that is random about the next one.
    std::int64_t made = 0;

    friend bool operator==(const SpawnerClock&, const SpawnerClock&) = default;
};

/// A character's wait for its next shot, kept only while it differs from the spawner's clock.
struct GunClock {
    std::uint32_t spawner = 0;
    ObjectId character{};
    double frames = 0;

    std::pair<std::uint32_t, ObjectId> key() const { return {spawner, character}; }

    friend bool operator==(const GunClock&, const GunClock&) = default;
};

/// A rule, and two that it applies to. All the terrain is the one cell (0, 0).
struct RuleMatch {
    /// Its place among the map's rules.
    std::uint32_t rule = 0;
    Party a;
    Party b;

    friend auto operator<=>(const RuleMatch&, const RuleMatch&) = default;
};

/// Why a game ended.
struct EndCause {
    /// A rule's own ending, or one of the three ways to lose a character.
    enum class Kind { Rule, Removed, NoHitPoints, LeftArea };

    Kind kind = Kind::Rule;
    ObjectId character{};
    /// Unused for a character that left.
    RuleMatch match = {};

    friend bool operator==(const EndCause&, const EndCause&) = default;
};

/// The part of a state that only a playable world uses.
struct GameState {
    std::int64_t score = 0;
    Ending ending = Ending::None;
    EndCause cause;
    /// The frame in which it ended.
    std::int64_t lastFrame = 0;
    std::int64_t born = 0;
    /// One for each spawner.
    std::vector<SpawnerClock> clocks;
    /// In order of key.
    std::vector<GunClock> guns;
    /// In order of id.
    std::vector<Vitals> vitals;
    /// In order. These have fired, and do not again until the two have parted.
    std::vector<RuleMatch> touching;

    bool isOver() const { return ending != Ending::None; }
    const Vitals* vitalsOf(ObjectId body) const {
        const auto found = std::ranges::lower_bound(vitals, body, {}, &Vitals::body);
        return found != vitals.end() && found->body == body ? &*found : nullptr;
    }

    friend bool operator==(const GameState&, const GameState&) = default;
};

} // namespace carom
