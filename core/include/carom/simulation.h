#pragma once

#include "carom/events.h"
#include "carom/level.h"

#include <cstddef>
#include <initializer_list>
#include <span>

namespace carom {

/// What a player does during one step.
struct Controls {
    /// Each axis is clamped to between -1 and 1.
    Vec2 move = {};
    /// A jump fires when this turns true.
    bool jump = false;
    /// The point to shoot at.
    std::optional<Vec2> shoot = {};
};

struct CharacterControls {
    ObjectId character{};
    Controls controls = {};
};

struct BodyState {
    ObjectId id{};
    Vec2 position;
    /// Metres a second. A character's is its own, without that of what it rides.
    Vec2 velocity;
    /// Whether it is supported from below.
    bool grounded = false;

    friend bool operator==(const BodyState&, const BodyState&) = default;
};

/// A piece of a shape: a circle about its one point, or a polygon, counter-clockwise, with a radius of 0.
struct ConvexPart {
    std::vector<Vec2> points;
    double radius = 0;
};

/// What a query sees.
struct CastFilter {
    Layers layers = Layers::All;
    bool sensors = false;
    /// An object to skip, such as the body that casts.
    std::optional<ObjectId> ignored = {};
};

struct CastResult {
    Party party;
    /// From 0 to 1 along the way; 0 when the cast starts inside.
    double fraction = 0;
    Vec2 point;
    /// The normal, pointing out of what was hit.
    Vec2 normal;
};

enum class GameStatus { Playing, Won, Lost };

/// A run of a level, with the same bits as in the editor. A copy is a snapshot that runs on identically.
/// Threads may share one while they only call its const functions.
/// A number that is not finite, a coordinate past 1e12, or a size or speed past the limits of a map throws
/// std::invalid_argument and changes nothing.
class CAROM_EXPORT Simulation {
public:
    /// Frame 0: the map as drawn.
    explicit Simulation(const Level& level);
    Simulation(const Simulation& other);
    Simulation& operator=(const Simulation& other);
    /// One that was moved from can only be assigned to or destroyed.
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Advances by one frame, with the same controls for every character. Once a game is won or lost, only
    /// the frame changes.
    void step(const Controls& controls = {});
    /// The same with controls for each character, in any order. A character that is not listed gets empty
    /// ones, and an id that is no character's is ignored. An id that is listed twice throws
    /// std::invalid_argument.
    void stepEach(std::span<const CharacterControls> players);
    void stepEach(std::initializer_list<CharacterControls> players);
    /// Puts a body somewhere; false when there is no such body. It keeps its footing, and so can still
    /// jump, if it is moved by at most half its thickness and its velocity along Z keeps its sign.
    bool place(ObjectId body, Vec2 position, Vec2 velocity);

    /// Adds a body, which may be a character, and returns its id, which the run never gives again. It is a
    /// fresh copy of the body of one of Level::prefabs, or of any body or spawner, even one that is gone.
    /// Any other source throws std::invalid_argument, and a run that is full throws std::length_error.
    ObjectId spawn(std::string_view prefab, Vec2 position, Vec2 velocity = {});
    ObjectId spawn(ObjectId like, Vec2 position, Vec2 velocity = {});
    /// False when there is no such body. It does not end a game, and no sensor reports that the body left.
    bool remove(ObjectId body);

    /// Switches an obstacle off or on; false when there is no such obstacle. Nothing meets one that is off.
    /// When it comes on over a body, the next step moves the body out by the shortest way.
    bool setEnabled(ObjectId obstacle, bool enabled);
    /// False also when there is no such obstacle.
    bool isEnabled(ObjectId obstacle) const;

    /// All that a copy would hold but the level, as bytes that are the same on every machine.
    std::vector<std::byte> snapshot() const;
    /// Becomes the run that gave these bytes. Throws LoadError and changes nothing if they are damaged, or
    /// are from another level or version.
    void restore(std::span<const std::byte> bytes);

    const Level& level() const;
    std::int64_t frame() const;
    /// A hash of everything that moves or is switched off, as `carom-cli simulate` prints it.
    std::uint64_t hash() const;

    /// In order of id.
    std::vector<BodyState> bodies() const;
    std::optional<BodyState> body(ObjectId id) const;
    /// The frame at which a body fell asleep; empty if it is awake or gone. It has not moved since.
    std::optional<std::int64_t> asleepSince(ObjectId body) const;
    /// How far a moving platform is from where it is drawn; zero for anything else.
    Vec2 offsetOf(ObjectId platform) const;
    /// What collides, where it is now. Empty for all that is not in the run: a spawner, a free cell, a body
    /// that is gone, and an obstacle that is switched off, or is above or below the player.
    std::vector<ConvexPart> shapeOf(Party party) const;

    /// What happened in the last step. The next step, assignment or restore overwrites these lists.
    const std::vector<Collision>& collisions() const;
    const std::vector<SensorCrossing>& crossings() const;
    /// The same crossings in the same order, with their times and places.
    const std::vector<CrossingDetail>& crossingDetails() const;

    GameStatus status() const;
    std::int64_t score() const;
    /// Empty for a body that has none.
    std::optional<std::int64_t> hitPointsOf(ObjectId body) const;

    /// Each gives the first thing in the way. A shape that only grazes something passes it, and a one-way
    /// platform counts from every side.
    std::optional<CastResult> castRay(Vec2 from, Vec2 to, CastFilter filter = {}) const;
    std::optional<CastResult> castCircle(Vec2 from, Vec2 to, double radius, CastFilter filter = {}) const;
    std::optional<CastResult> castBox(Vec2 from, Vec2 to, Vec2 size, CastFilter filter = {}) const;
    std::vector<Party> atPoint(Vec2 point, CastFilter filter = {}) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace carom
