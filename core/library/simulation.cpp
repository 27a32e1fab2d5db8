#include "carom/simulation.h"

#include "core/library/collision_list.h"
#include "core/library/level_parts.h"
#include "core/map/validation.h"
#include "core/sim/play/population.h"
#include "core/sim/queries.h"
#include "core/sim/sleep/waking.h"
#include "core/sim/snapshot/snapshot.h"
#include "core/timeline/script.h"

#include <algorithm>
#include <mutex>

namespace carom {
namespace {

/// Far wider than a map, since a body that falls off one goes on falling, and games ask about it there.
constexpr Range anywhere{-1e12, 1e12};

void require(std::string_view argument, const Result<void>& check) {
    if (!check) {
        throw std::invalid_argument(std::string(argument) + ": " + describe(check.error()));
    }
}

void requireEnds(Vec2 from, Vec2 to) {
    require("from", checkPoint(from, anywhere));
    require("to", checkPoint(to, anywhere));
}

void requireMotion(Vec2 position, Vec2 velocity) {
    require("position", checkPoint(position, anywhere));
    require("velocity", checkPoint(velocity, {-limits::speed, limits::speed}));
}

Input checkedInputOf(const Controls& controls) {
    require("move", checkPoint(controls.move));
    require("shoot", checkPoint(controls.shoot.value_or(Vec2{}), anywhere));
    const Vec2 move{std::clamp(controls.move.x, -1.0, 1.0), std::clamp(controls.move.z, -1.0, 1.0)};
    return {move, controls.jump, controls.shoot};
}

BodyState stateOf(const Body& body) {
    return {body.id, body.position, body.velocity, body.grounded};
}

std::vector<ConvexPart> convexPartsOf(std::span<const Convex> pieces, Vec2 offset) {
    std::vector<ConvexPart> parts;
    for (const Convex& piece : pieces) {
        ConvexPart& part = parts.emplace_back();
        if (const auto* disc = std::get_if<Disc>(&piece)) {
            part = {{disc->centre + offset}, disc->radius};
            continue;
        }
        const Outline outline(piece);
        for (const Edge& edge : outline.edges()) {
            part.points.push_back(edge.start + offset);
        }
    }
    return parts;
}

QueryFilter queryFilterOf(CastFilter filter) {
    return {static_cast<LayerMask>(filter.layers), filter.sensors, filter.ignored};
}

std::optional<CastResult> resultOf(const std::optional<CastHit>& hit) {
    return hit ? std::optional<CastResult>({hit->party, hit->fraction, hit->point, hit->normal})
               : std::nullopt;
}

} // namespace

struct Simulation::Parts {
    /// The state that a copy duplicates. The rest is working memory.
    struct Snapshot : RunSnapshot {
        Level level;
        /// `crossings` without their details.
        std::vector<SensorCrossing> plainCrossings = {};
        CollisionList collisionList = {};
    };

    explicit Parts(Snapshot from) : now(std::move(from)) {}

    const World& world() const { return now.level.parts_->world; }
    const Collider& colliderOf(const Body& body) const { return world().bodies()[body.definition].collider; }

    /// Made by the first query of a frame, since it indexes every body.
    const Queries& queries() {
        const std::scoped_lock lock(queriesLock);
        return madeQueries ? *madeQueries : madeQueries.emplace(world(), now.state);
    }

    void advance(const Inputs& inputs) {
        madeQueries.reset();
        const bool wasOver = now.state.game.isOver();
        const StepReport& report = stepper.stepEach(now.state, world(), inputs, {.locatesCrossings = true});
        if (wasOver) {
            now.collisionList = {};
            now.collisions.clear();
        } else {
            now.collisionList.update(now.state, world(), report.contacts, now.collisions);
        }
        now.crossings = report.crossingDetails;
        listPlainCrossings();
    }

    void listPlainCrossings() {
        now.plainCrossings.clear();
        for (const CrossingDetail& crossing : now.crossings) {
            now.plainCrossings.push_back({crossing.body, crossing.other, crossing.entered});
        }
    }

    ObjectId spawn(std::uint32_t definition, Vec2 position, Vec2 velocity) {
        constexpr std::size_t mostBodies = 1'000'000;
        requireMotion(position, velocity);
        const MadeIds ids = world().madeIds();
        std::int64_t made = now.state.made;
        // A map with ids of 19 digits may use one of these itself.
        while (now.level.parts_->drawn(ids.of(made, definition)) != nullptr) {
            ++made;
        }
        if (now.state.bodies.size() >= mostBodies || made >= ids.most()) {
            throw std::length_error("The run has no room for another body.");
        }
        madeQueries.reset();
        now.state.made = made;
        return addMadeBody(now.state, world(), definition, position, velocity);
    }

    Snapshot now;
    Stepper stepper;
    std::vector<OwnInput> ownInputs;
    std::optional<Queries> madeQueries;
    std::mutex queriesLock;
};

Simulation::Simulation(const Level& level)
    : parts_(std::make_unique<Parts>(Parts::Snapshot{{startState(level.parts_->world)}, level})) {}

Simulation::Simulation(const Simulation& other) : parts_(std::make_unique<Parts>(other.parts_->now)) {}

Simulation& Simulation::operator=(const Simulation& other) {
    if (!parts_) {
        *this = Simulation(other);
    } else if (this != &other) {
        // A game that rolls back every frame keeps its warm stepper.
        parts_->madeQueries.reset();
        parts_->now = other.parts_->now;
    }
    return *this;
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step(const Controls& controls) {
    parts_->advance({checkedInputOf(controls)});
}

void Simulation::stepEach(std::span<const CharacterControls> players) {
    std::vector<OwnInput>& own = parts_->ownInputs;
    own.resize(players.size());
    std::ranges::transform(players, own.begin(), [](const CharacterControls& player) {
        return OwnInput{player.character, checkedInputOf(player.controls)};
    });
    std::ranges::sort(own, {}, &OwnInput::character);
    if (const auto twice = std::ranges::adjacent_find(own, {}, &OwnInput::character); twice != own.end()) {
        throw std::invalid_argument("players: " + spell(twice->character) + " is listed twice.");
    }
    parts_->advance({.own = own});
}

void Simulation::stepEach(std::initializer_list<CharacterControls> players) {
    stepEach(std::span(players.begin(), players.size()));
}

bool Simulation::place(ObjectId body, Vec2 position, Vec2 velocity) {
    requireMotion(position, velocity);
    parts_->madeQueries.reset();
    State& state = parts_->now.state;
    const Body* found = state.find(body);
    if (found != nullptr &&
        length(position - found->position) <= parts_->colliderOf(*found).thickness() / 2 &&
        (velocity.z <=> 0) == (found->velocity.z <=> 0)) {
        const auto index = static_cast<MoverIndex>(found - state.bodies.data());
        // A correction that changes nothing lets a sleeper lie.
        if (position != found->position || velocity != found->velocity) {
            wake(state, index);
        }
        Body& corrected = state.bodies[index];
        corrected.position = position;
        corrected.velocity = velocity;
        return true;
    }
    return Nudge{frame(), body, position, velocity}.applyTo(state);
}

ObjectId Simulation::spawn(std::string_view prefab, Vec2 position, Vec2 velocity) {
    return parts_->spawn(level().parts_->definitionOf(prefab), position, velocity);
}

ObjectId Simulation::spawn(ObjectId like, Vec2 position, Vec2 velocity) {
    const Body* live = parts_->now.state.find(like);
    return parts_->spawn(live ? live->definition : level().parts_->definitionOf(like), position, velocity);
}

bool Simulation::remove(ObjectId body) {
    parts_->madeQueries.reset();
    return removeBody(parts_->now.state, body);
}

bool Simulation::setEnabled(ObjectId obstacle, bool enabled) {
    if (level().kindOf(obstacle) != ObjectKind::Obstacle) {
        return false;
    }
    if (isEnabled(obstacle) != enabled) {
        parts_->madeQueries.reset();
        switchObstacle(parts_->now.state, parts_->world(), obstacle, enabled);
    }
    return true;
}

bool Simulation::isEnabled(ObjectId obstacle) const {
    return level().kindOf(obstacle) == ObjectKind::Obstacle && !parts_->now.state.isOff(obstacle);
}

std::vector<std::byte> Simulation::snapshot() const {
    return writeSnapshot(parts_->now, level().parts_->fingerprint());
}

void Simulation::restore(std::span<const std::byte> bytes) {
    Result<RunSnapshot> read = readSnapshot(bytes, parts_->world(), level().parts_->fingerprint());
    if (!read) {
        throw LoadError(describe(read.error()), read.error().cause.phrase.code);
    }
    parts_->madeQueries.reset();
    static_cast<RunSnapshot&>(parts_->now) = std::move(*read);
    parts_->now.collisionList = {};
    parts_->listPlainCrossings();
}

const Level& Simulation::level() const {
    return parts_->now.level;
}

std::int64_t Simulation::frame() const {
    return parts_->now.state.frame;
}

std::uint64_t Simulation::hash() const {
    return hashOf(parts_->now.state, parts_->world());
}

std::vector<BodyState> Simulation::bodies() const {
    std::vector<BodyState> states(parts_->now.state.bodies.size());
    std::ranges::transform(parts_->now.state.bodies, states.begin(),
                           [](const Body& body) { return stateOf(body); });
    return states;
}

std::optional<BodyState> Simulation::body(ObjectId id) const {
    const Body* found = parts_->now.state.find(id);
    return found ? std::optional(stateOf(*found)) : std::nullopt;
}

std::optional<std::int64_t> Simulation::asleepSince(ObjectId body) const {
    return carom::asleepSince(parts_->now.state, body);
}

Vec2 Simulation::offsetOf(ObjectId platform) const {
    const std::span platforms = parts_->world().platforms();
    const auto found = std::ranges::lower_bound(platforms, platform, {}, &PlatformDefinition::id);
    return found != platforms.end() && found->id == platform
               ? carom::offsetOf(*found, parts_->now.state, parts_->world())
               : Vec2{};
}

std::vector<ConvexPart> Simulation::shapeOf(Party party) const {
    const Level::Parts& drawing = *level().parts_;
    if (const auto* cell = std::get_if<Cell>(&party)) {
        const Terrain& terrain = *drawing.map.terrain;
        return terrain.hasArea() && terrain.isBlocked(*cell)
                   ? convexPartsOf(std::array{Convex{terrain.boundsOf(*cell)}}, {})
                   : std::vector<ConvexPart>();
    }
    const ObjectId id = std::get<ObjectId>(party);
    if (const Body* live = parts_->now.state.find(id)) {
        return convexPartsOf(parts_->colliderOf(*live).pieces(), live->position);
    }
    const MapObject* object = drawing.drawn(id);
    return object != nullptr && isEnabled(id) && drawing.map.isAtPlayerHeight(*object)
               ? convexPartsOf(piecesOf(*object), offsetOf(id))
               : std::vector<ConvexPart>();
}

const std::vector<Collision>& Simulation::collisions() const {
    return parts_->now.collisions;
}

const std::vector<SensorCrossing>& Simulation::crossings() const {
    return parts_->now.plainCrossings;
}

const std::vector<CrossingDetail>& Simulation::crossingDetails() const {
    return parts_->now.crossings;
}

GameStatus Simulation::status() const {
    const GameState& game = parts_->now.state.game;
    if (!game.isOver()) {
        return GameStatus::Playing;
    }
    return game.ending == Ending::Won ? GameStatus::Won : GameStatus::Lost;
}

std::int64_t Simulation::score() const {
    return parts_->now.state.game.score;
}

std::optional<std::int64_t> Simulation::hitPointsOf(ObjectId body) const {
    const Body* found = parts_->now.state.find(body);
    const int atFirst = found ? parts_->world().bodies()[found->definition].hitPoints : 0;
    if (atFirst == 0) {
        return std::nullopt;
    }
    const Vitals* vitals = parts_->now.state.game.vitalsOf(body);
    return vitals ? vitals->hitPoints : atFirst;
}

std::optional<CastResult> Simulation::castRay(Vec2 from, Vec2 to, CastFilter filter) const {
    requireEnds(from, to);
    return resultOf(parts_->queries().castRay(from, to, queryFilterOf(filter)));
}

std::optional<CastResult> Simulation::castCircle(Vec2 from, Vec2 to, double radius, CastFilter filter) const {
    requireEnds(from, to);
    require("radius", checkRange(radius, sizeRange));
    return resultOf(parts_->queries().castShape(Disc{from, radius}, to - from, queryFilterOf(filter)));
}

std::optional<CastResult> Simulation::castBox(Vec2 from, Vec2 to, Vec2 size, CastFilter filter) const {
    requireEnds(from, to);
    require("size", checkPoint(size, sizeRange));
    return resultOf(
        parts_->queries().castShape(Aabb::around(from, size / 2), to - from, queryFilterOf(filter)));
}

std::vector<Party> Simulation::atPoint(Vec2 point, CastFilter filter) const {
    require("point", checkPoint(point, anywhere));
    return parts_->queries().atPoint(point, queryFilterOf(filter));
}

} // namespace carom
