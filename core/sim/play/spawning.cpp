#include "core/sim/play/spawning.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/base/scratch.h"
#include "core/sim/play/population.h"

namespace carom {
namespace {

/// So that an interval typed as 0.333333 s is 20 frames.
constexpr double frameRounding = 1e-3;

Random randomFor(const World& world, ObjectId id, std::int64_t count) {
    const std::uint64_t seed = mixBits(static_cast<std::uint64_t>(world.settings().seed));
    return Random(
        mixBits(mixBits(seed + static_cast<std::uint64_t>(id)) + static_cast<std::uint64_t>(count)));
}

/// Metres along `direction` at which one box is clear of another about the same centre.
double wayClear(const Aabb& a, const Aabb& b, Vec2 direction) {
    constexpr double margin = 1e-3;
    const Vec2 reach = (a.size() + b.size()) / 2;
    return margin + 1 / std::max(std::abs(direction.x) / reach.x, std::abs(direction.z) / reach.z);
}

/// Gathers the births of one frame.
class Nursery {
public:
    Nursery(State& state, const World& world) : state_(state), world_(world), game_(*world.game()) {}

    void deliver() {
        addBodies(state_, world_, born_);
        state_.game.guns.assign(guns_.begin(), guns_.end());
    }

    /// Each gets a cell of a grid to itself, so that they do not start inside each other.
    void fill(std::size_t spawner) {
        const Vec2 size = game_.spawners[spawner].settings.area;
        const std::size_t count = std::min<std::size_t>(game_.spawners[spawner].settings.atStart, room());
        const auto all = static_cast<double>(count);
        const double wanted = size.z > 0 ? std::ceil(std::sqrt(all * size.x / size.z)) : all;
        const double columns = std::max(std::min(wanted, all), 1.0);
        const Vec2 cell{size.x / columns, size.z / std::max(std::ceil(all / columns), 1.0)};
        for (std::size_t i = 0; i < count; ++i) {
            const double row = std::floor(static_cast<double>(i) / columns);
            const double column = static_cast<double>(i) - row * columns;
            const Vec2 corner = areaOf(spawner).min + Vec2{column * cell.x, row * cell.z};
            drop(spawner, {corner, corner + cell});
        }
    }

    void runTimer(std::size_t spawner) {
        const Spawner& settings = game_.spawners[spawner].settings;
        if (settings.interval == 0) {
            return;
        }
        const double interval = std::max(settings.interval * world_.settings().tickRate, frameRounding);
        double& frames = state_.game.clocks[spawner].frames;
        frames += grown(settings.rateGrowth);
        const double due = std::floor((frames + frameRounding) / interval);
        frames = std::max(frames - due * interval, 0.0);
        for (auto left = static_cast<std::size_t>(std::min(due, static_cast<double>(room()))); left > 0;
             --left) {
            drop(spawner, areaOf(spawner));
        }
    }

    /// The spawner's clock follows the first character, so that with one input no other clock is kept.
    void runGun(std::size_t spawner, const Inputs& inputs) {
        double& clock = state_.game.clocks[spawner].frames;
        const double usual = clock;
        if (state_.characters.empty()) {
            pullTrigger(spawner, clock, inputs.shared);
        }
        for (const CharacterState& character : state_.characters) {
            const Body& body = state_.bodies[character.body];
            GunClock gun{static_cast<std::uint32_t>(spawner), body.id, usual};
            if (const auto own = std::ranges::lower_bound(state_.game.guns, gun.key(), {}, &GunClock::key);
                own != state_.game.guns.end() && own->key() == gun.key()) {
                gun = *own;
            }
            if (const Input& input = inputs.of(body.id);
                pullTrigger(spawner, gun.frames, input) && room() > 0) {
                shoot(spawner, body, *input.shoot);
            }
            if (&character == state_.characters.data()) {
                clock = gun.frames;
            } else if (gun.frames != clock) {
                guns_.push_back(gun);
            }
        }
    }

private:
    /// Counts down the frames of `wait`, and returns whether a shot is due.
    bool pullTrigger(std::size_t spawner, double& wait, const Input& input) const {
        const Spawner& settings = game_.spawners[spawner].settings;
        wait = std::max(wait - grown(settings.rateGrowth), 0.0);
        if (!input.shoot || wait > frameRounding) {
            return false;
        }
        wait = settings.interval * world_.settings().tickRate;
        return true;
    }

    std::size_t room() const {
        return game_.bodyLimit - std::min(game_.bodyLimit, state_.bodies.size() + born_.size());
    }

    double grown(double growth) const {
        return 1 + growth * static_cast<double>(state_.frame) / (60 * world_.settings().tickRate);
    }

    Aabb areaOf(std::size_t spawner) const {
        return Aabb::around(game_.spawners[spawner].pattern.centre(),
                            game_.spawners[spawner].settings.area / 2);
    }

    /// Each spawner draws its own numbers, so that shooting does not change what the others make.
    Random nextRandom(std::size_t spawner) {
        return randomFor(world_, game_.spawners[spawner].id, state_.game.clocks[spawner].made++);
    }

    /// The caller sets the position. Without a heading, it takes the pattern's direction, or else goes down.
    Body& bear(std::size_t spawner, Random& random, Vec2 heading) {
        const SpawnerDefinition& source = game_.spawners[spawner];
        const Spawner& settings = source.settings;
        const auto definition = static_cast<std::uint32_t>(world_.drawnBodies().size() + source.firstSize +
                                                           random.below(static_cast<int>(source.sizes)));
        const Vec2 drawn = world_.bodies()[definition].velocity;
        const double picked = random.between(settings.minSpeed, settings.maxSpeed);
        const double speed = settings.minSpeed == 0 && settings.maxSpeed == 0 ? length(drawn) : picked;
        heading = length(heading) > 0 ? heading : drawn;
        heading = length(heading) > 0 ? heading / length(heading) : Vec2{0, -1};
        const Vec2 turn = directionAt((random.unit() - 0.5) * settings.spread);
        const Vec2 direction{heading.x * turn.x - heading.z * turn.z,
                             heading.x * turn.z + heading.z * turn.x};
        born_.push_back({{},
                         direction * std::min(speed * grown(settings.speedGrowth), limits::speed),
                         game_.ids.of(state_.game.born++, spawner),
                         definition});
        return born_.back();
    }

    void drop(std::size_t spawner, const Aabb& cell) {
        Random random = nextRandom(spawner);
        Body& body = bear(spawner, random, {});
        const Aabb& bounds = world_.bodies()[body.definition].collider.bounds();
        const Aabb area = areaOf(spawner);
        const Vec2 slack = cell.size() - bounds.size();
        const Vec2 areaSlack = area.size() - bounds.size();
        Vec2 corner = cell.min + Vec2{slack.x * random.unit(), slack.z * random.unit()};
        // A body wider than the spawn area is centred in it, and a taller one takes the pattern's height.
        corner.x = areaSlack.x < 0 ? area.min.x + areaSlack.x / 2
                                   : std::clamp(corner.x, area.min.x, area.min.x + areaSlack.x);
        corner.z = areaSlack.z < 0 ? game_.spawners[spawner].pattern.min.z
                                   : std::clamp(corner.z, area.min.z, area.min.z + areaSlack.z);
        body.position = corner - bounds.min;
    }

    void shoot(std::size_t spawner, const Body& shooter, Vec2 target) {
        const BodyDefinition& character = world_.bodies()[shooter.definition];
        const Vec2 from = shooter.position + character.collider.bounds().centre();
        Random random = nextRandom(spawner);
        Body& body = bear(spawner, random, target - from);
        const BodyDefinition& shot = world_.bodies()[body.definition];
        body.position = from - shot.collider.bounds().centre();
        if (!shot.surface.sensor && shot.surface.meets(character.surface) && length(body.velocity) > 0) {
            const Vec2 direction = body.velocity / length(body.velocity);
            body.position +=
                direction * wayClear(shot.collider.bounds(), character.collider.bounds(), direction);
        }
    }

    State& state_;
    const World& world_;
    const GameDefinition& game_;
    Scratch<Body> born_;
    Scratch<GunClock> guns_;
};

} // namespace

void spawnFirstBodies(State& state, const World& world) {
    const std::span spawners = world.game()->spawners;
    state.game.clocks.resize(spawners.size());
    Nursery nursery(state, world);
    for (std::size_t spawner = 0; spawner < spawners.size(); ++spawner) {
        if (spawners[spawner].settings.kind == SpawnerKind::Timed) {
            nursery.fill(spawner);
        }
    }
    nursery.deliver();
}

void spawnDueBodies(State& state, const World& world, const Inputs& inputs) {
    const std::span spawners = world.game()->spawners;
    Nursery nursery(state, world);
    for (std::size_t spawner = 0; spawner < spawners.size(); ++spawner) {
        if (spawners[spawner].settings.kind == SpawnerKind::Timed) {
            nursery.runTimer(spawner);
        } else {
            nursery.runGun(spawner, inputs);
        }
    }
    nursery.deliver();
}

double hueShiftOf(const World& world, ObjectId body) {
    const SpawnerDefinition* spawner = world.spawnerOf(body);
    return spawner ? (randomFor(world, body, 0).unit() - 0.5) * spawner->settings.hueRange : 0;
}

} // namespace carom
