#pragma once

#include "core/sim/world.h"

#include <cstdint>
#include <vector>

namespace carom {

/// Goes up with any change to the step that changes a result. Recordings carry it.
inline constexpr std::int64_t simulationVersion = 2;

/// Counts a state's bodies, and then the world's platforms.
using MoverIndex = std::uint32_t;
inline constexpr MoverIndex noMover = ~MoverIndex{0};

struct Body {
    Vec2 position;
    /// For a character on a moving platform, without the platform's own velocity.
    Vec2 velocity;
    ObjectId id{};
    /// Its place in World::bodies().
    std::uint32_t definition = 0;
    /// Frames for which it has barely moved in a pile.
    std::uint8_t calmFrames = 0;
    /// Frames for which it has lain against other bodies without really falling or sliding.
    std::uint8_t settledFrames = 0;
    /// Frames for which it has not moved at all, up to those after which it may sleep.
    std::uint8_t restFrames = 0;
    /// One of many bodies that rest against each other.
    bool piled : 1 = false;
    /// Held up by something under it.
    bool grounded : 1 = false;
    /// Its head is against something.
    bool atCeiling : 1 = false;
    /// Pinned by a platform, or inside a solid with no room to get out.
    bool stuck : 1 = false;
    /// Steps pass it by. Call wake before changing such a body.
    bool asleep : 1 = false;

    friend bool operator==(const Body&, const Body&) = default;
};

/// A platformer's hold on a ladder.
enum class Grip : std::uint8_t {
    None,
    Climbing,
    /// It has jumped off, and does not take hold again while it rises beside that ladder.
    Leaping,
};

/// What a character remembers between steps.
struct CharacterState {
    MoverIndex body = 0;
    Vec2 groundNormal{0, 1};
    /// The platform or body that it stands on.
    MoverIndex carrier = noMover;
    /// Frames for which it may still jump without ground.
    std::int32_t coyoteFrames = 0;
    /// The velocity of the platform that it rides, on it or on bodies that rest on it.
    Vec2 base = {};
    /// Metres a second along X that the body under it adds to that.
    double bodyCarry = 0;
    /// Its input in the last step had `jump` set.
    bool jumpHeld = false;
    /// Frames for which a jump that was pressed too early may still fire.
    std::int32_t bufferFrames = 0;
    /// It rises from a jump that letting go would cut short.
    bool mayCutJump = false;
    Grip grip = Grip::None;
    /// While it drops or climbs down: the Z above which one-way objects do not hold it.
    std::optional<double> passesAbove = {};

    friend bool operator==(const CharacterState&, const CharacterState&) = default;
};

/// How a moving platform lags behind its path, from having been blocked.
struct PlatformState {
    /// Frames in which it did not finish its move.
    std::int64_t framesWaited = 0;
    /// The part of its next move that it has made.
    Vec2 headStart;
    /// At the end of the last step.
    Vec2 velocity;
    /// It was blocked in the last step.
    bool waiting = false;

    friend bool operator==(const PlatformState&, const PlatformState&) = default;
};

/// A mover together with another mover, or with something fixed.
struct PairKey {
    MoverIndex mover = 0;
    bool otherIsFixed = false;
    /// A mover. If it is fixed, a piece for a warm start and a fixture for a sensor.
    std::uint32_t other = 0;
    /// Tells apart the contacts between the pieces of one pair.
    std::uint32_t part = 0;

    friend auto operator<=>(const PairKey&, const PairKey&) = default;
};

/// The impulses of a resting contact, in newton seconds, from which the next step's solve starts.
struct WarmStartImpulse {
    PairKey key;
    double normal = 0;
    double tangent = 0;

    friend bool operator==(const WarmStartImpulse&, const WarmStartImpulse&) = default;
};

struct Sleeper {
    MoverIndex body = 0;
    /// The frame at which it fell asleep.
    std::int64_t since = 0;

    friend bool operator==(const Sleeper&, const Sleeper&) = default;
};

/// Tells whether what was cached about the sleepers still holds. Copies of a state share it, and no result
/// depends on it.
struct SleepStamp {
    /// 0 after an edit that wakes or renumbers a sleeper.
    std::uint64_t serial = 0;

    friend bool operator==(SleepStamp /*one*/, SleepStamp /*other*/) { return true; }
};

/// The islands that are at rest. After an edit, those that it woke stay listed until the next step.
struct SleepState {
    /// In order of body.
    std::vector<Sleeper> sleepers;
    /// Their resting contacts, in order of key.
    std::vector<WarmStartImpulse> warmStart;
    SleepStamp stamp;

    /// The index after the last sleeper. From here on, bodies come and go without changing the stamp.
    MoverIndex endOfSleepers() const { return sleepers.empty() ? 0 : sleepers.back().body + 1; }

    friend bool operator==(const SleepState&, const SleepState&) = default;
};

/// Everything that shapes the future of a run. Copy it to take a snapshot.
struct State {
    std::int64_t frame = 0;
    /// In order of id.
    std::vector<Body> bodies;
    std::vector<CharacterState> characters;
    /// One for each of the world's platforms.
    std::vector<PlatformState> platforms;
    /// Both in order of key.
    std::vector<WarmStartImpulse> warmStart;
    std::vector<PairKey> insideSensors;
    SleepState sleep;
    GameState game;
    /// The obstacles that a game has switched off, in order.
    std::vector<ObjectId> switchedOff;
    /// How many bodies a game has made. See MadeIds.
    std::int64_t made = 0;

    /// Null when there is no such body.
    const Body* find(ObjectId id) const;
    bool isOff(ObjectId obstacle) const { return std::ranges::binary_search(switchedOff, obstacle); }
    /// The memory that a copy takes.
    std::size_t bytes() const;

    friend bool operator==(const State&, const State&) = default;
};

/// Whether the run may hold a sensor. A prefab counts only once a body has been made.
inline bool hasSensors(const State& state, const World& world) {
    return world.hasSensors() || (state.made > 0 && world.hasSensorPrefabs());
}

/// The two objects of an entry in State::insideSensors.
std::pair<Party, Party> partiesOf(const PairKey& inside, const State& state, const World& world);

/// `platform` is one of the world's own.
const PlatformState& stateOf(const PlatformDefinition& platform, const State& state, const World& world);
/// How far it is from where it is drawn.
Vec2 offsetOf(const PlatformDefinition& platform, const State& state, const World& world);

std::uint64_t hashOf(const Body& body);
/// Covers the bodies, the platforms, the game, and what is switched off. It is the same on every platform and
/// compiler.
std::uint64_t hashOf(const State& state, const World& world);

} // namespace carom
