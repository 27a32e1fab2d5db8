#pragma once

#include "core/base/scratch.h"
#include "core/geometry/separation.h"
#include "core/sim/game.h"
#include "core/sim/settings.h"

#include <memory>
#include <span>
#include <vector>

namespace carom {

/// An object's material and collision filter.
struct Surface {
    double restitution = 0;
    double friction = 1;
    LayerMask layer = 1;
    LayerMask collidesWith = allLayers;
    /// Solid only for what lands on it from above.
    bool oneWay = false;
    /// Reports what enters and leaves it, and stops nothing.
    bool sensor = false;
    /// A sensor that a platformer can climb.
    bool ladder = false;

    bool meets(const Surface& other) const {
        return (collidesWith & other.layer) != 0 && (other.collidesWith & layer) != 0;
    }

    friend bool operator==(const Surface&, const Surface&) = default;
};

/// An obstacle or terrain cell that never moves.
struct Fixture {
    Party party;
    Surface surface;
};

/// One convex part of a fixture, in map coordinates.
struct FixedPiece {
    Convex convex;
    std::uint32_t fixture = 0;
};

/// The shape of something that moves, about its position.
class Collider {
public:
    explicit Collider(std::vector<Convex> pieces);

    std::span<const Convex> pieces() const { return pieces_; }
    const Aabb& bounds() const { return bounds_; }
    /// Metres; 0 unless the collider is one circle about its position.
    double ballRadius() const { return ballRadius_; }
    bool isBallOrBox() const {
        return ballRadius_ > 0 || (pieces_.size() == 1 && kindOf(pieces_.front()) == ConvexKind::Box);
    }
    /// Metres: the narrower side of its bounds.
    double thickness() const { return std::min(bounds_.size().x, bounds_.size().z); }

    /// Calls `visit` with the index of each piece that may meet `area`, in ascending order.
    template <class Visit>
    void forPiecesNear(const Aabb& area, const Visit& visit) const {
        if (!index_) {
            for (ItemIndex piece = 0; piece < pieces_.size(); ++piece) {
                visit(piece);
            }
            return;
        }
        for (const ItemIndex piece : piecesNear(area)) {
            visit(piece);
        }
    }

private:
    Scratch<ItemIndex> piecesNear(const Aabb& area) const;

    Aabb bounds_ = Aabb::none();
    double ballRadius_ = 0;
    std::vector<Convex> pieces_;
    /// Only for many pieces, as a mask has.
    std::shared_ptr<const SpatialIndex> index_;
};

struct BodyDefinition {
    ObjectId id{};
    /// The map object that it was made from.
    ObjectKey key{};
    Collider collider;
    Vec2 position;
    Vec2 velocity;
    Surface surface{.friction = 0};
    /// Kilograms.
    double mass = 1;
    double gravityScale = 1;
    Response response = Response::Bounce;
    Controller controller;
    TypeIndex type = TypeIndex::Unnamed;
    /// 0 for one that damage does nothing to.
    int hitPoints = 0;
    /// Its size, as a multiple of the map object's.
    double scale = 1;
};

/// The hot part of a body's definition, packed so that thousands stay in the cache.
struct BodyBrief {
    /// Metres; see Collider::ballRadius.
    double ballRadius = 0;
    /// 0 for a character.
    double inverseMass = 0;
    double gravityScale = 1;
    /// Consecutive bodies with equal surfaces share one, and so do equal balls and boxes a collider.
    const Surface* surface = nullptr;
    const Collider* collider = nullptr;
    Response response = Response::Bounce;
    /// A free ball that bounces, and is solid from every side.
    bool isPlainBall = false;

    friend bool operator==(const BodyBrief&, const BodyBrief&) = default;
};

/// An obstacle that follows a path. Its collider is in map coordinates, where the path starts.
struct PlatformDefinition {
    ObjectId id{};
    ObjectKey key{};
    Collider collider;
    Surface surface;
    Path path;
};

/// The id of a body that a game has made tells its definition, so it can be named when it is long gone.
struct MadeIds {
    /// Left free for the spawners' ids, which come first.
    static constexpr std::int64_t gap = 1'000'000'000'000'000;
    /// With the gap, this keeps the ids of an ordinary map below 2⁵³, so that a double holds them.
    static constexpr std::int64_t count = 8 * gap;

    ObjectId first{};
    std::int64_t definitions = 0;

    /// How many bodies a run can make.
    std::int64_t most() const { return definitions > 0 ? count / definitions : 0; }
    ObjectId of(std::int64_t madeBefore, std::uint32_t definition) const {
        return ObjectId{toInteger(first) + madeBefore * definitions + definition};
    }
    /// A place in World::bodies(); empty for an id that no made body has.
    std::optional<std::uint32_t> definitionOf(ObjectId id) const {
        return id >= first && id < of(most(), 0) ? std::optional(static_cast<std::uint32_t>(
                                                       (toInteger(id) - toInteger(first)) % definitions))
                                                 : std::nullopt;
    }
};

struct WorldDefinition {
    WorldSettings settings;
    std::vector<Fixture> fixtures;
    std::vector<FixedPiece> pieces;
    std::vector<PlatformDefinition> platforms;
    std::vector<BodyDefinition> bodies;
    /// What spawners can make. Each has its spawner's id and key.
    std::vector<BodyDefinition> patterns;
    std::optional<GameDefinition> game;
    /// What only a game can make. They change no run in which it makes none.
    std::vector<BodyDefinition> prefabs;
    ObjectId firstMadeId{MadeIds::gap};

    void addFixture(const Party& party, std::span<const Convex> parts, const Surface& surface = {});
};

/// Everything about a run that never changes. Any number of states and threads may share one.
class World {
public:
    explicit World(WorldDefinition definition);

    const WorldSettings& settings() const { return definition_.settings; }
    Touching touching() const { return settings().touchingCounts ? Touching::Overlaps : Touching::IsApart; }
    std::span<const Fixture> fixtures() const { return definition_.fixtures; }
    std::span<const FixedPiece> pieces() const { return definition_.pieces; }
    const Fixture& fixtureOf(ItemIndex piece) const { return fixtures()[pieces()[piece].fixture]; }
    /// Indexes pieces().
    const SpatialIndex& pieceIndex() const { return *pieceIndex_; }
    /// Both in order of id.
    std::span<const PlatformDefinition> platforms() const { return definition_.platforms; }
    std::span<const BodyDefinition> drawnBodies() const { return bodies().first(drawnBodies_); }
    /// The drawn bodies, then the patterns, and from firstPrefab() on the prefabs.
    std::span<const BodyDefinition> bodies() const { return definition_.bodies; }
    std::uint32_t firstPrefab() const { return firstPrefab_; }
    MadeIds madeIds() const { return {definition_.firstMadeId, std::ssize(bodies())}; }

    /// Null unless it is playable.
    const GameDefinition* game() const { return definition_.game ? &*definition_.game : nullptr; }
    /// Null unless the body is a spawned one.
    const SpawnerDefinition* spawnerOf(ObjectId body) const;
    /// Whether `party` is the one named, or was made by it.
    bool standsFor(const Party& named, const Party& party) const;

    /// Consecutive bodies that are alike share one.
    std::span<const BodyBrief> briefs() const { return briefs_; }
    /// For each of bodies(), its place in briefs().
    std::span<const std::uint32_t> briefOfBody() const { return briefOfBody_; }
    const BodyBrief& briefOf(std::uint32_t definition) const { return briefs_[briefOfBody_[definition]]; }

    /// How far a platform is from where it is drawn, after moving for so many frames.
    Vec2 offsetAfter(const PlatformDefinition& platform, std::int64_t frames) const;

    /// Whether any object is a sensor; whether any leaves out some layer; whether any is one-way.
    bool hasSensors() const { return hasSensors_; }
    bool hasLayers() const { return hasLayers_; }
    bool hasOneWays() const { return hasOneWays_; }
    bool hasSensorPrefabs() const { return hasSensorPrefabs_; }
    bool hasLadders() const { return hasLadders_; }

    /// Metres; infinite when there is no such thing. Like the first three above, they leave out the prefabs.
    double thinnestObstacle() const { return thinnestObstacle_; }
    double thinnestBody() const { return thinnestBody_; }

private:
    void note(const Surface& surface);
    void addBrief(const BodyDefinition& body);

    WorldDefinition definition_;
    std::size_t drawnBodies_ = 0;
    std::uint32_t firstPrefab_ = 0;
    bool hasSensorPrefabs_ = false;
    bool hasSensors_ = false;
    bool hasLayers_ = false;
    bool hasOneWays_ = false;
    bool hasLadders_ = false;
    std::vector<BodyBrief> briefs_;
    std::vector<std::uint32_t> briefOfBody_;
    std::unique_ptr<SpatialIndex> pieceIndex_;
    double thinnestObstacle_ = std::numeric_limits<double>::infinity();
    double thinnestBody_ = std::numeric_limits<double>::infinity();
};

} // namespace carom
