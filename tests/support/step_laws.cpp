#include "tests/support/step_laws.h"

#include "core/sim/party.h"
#include "core/sim/sleep/waking.h"

namespace carom::test {
namespace {

/// A body, a platform or a fixed piece, in two frames.
struct Solid {
    Party party;
    std::span<const Convex> pieces;
    Aabb bounds;
    Vec2 before;
    Vec2 after;
    bool isFree = false;
};

bool isFree(const BodyDefinition& body) {
    return body.controller.kind == ControllerKind::None;
}

/// The bodies come first. One-way objects are left out, since they let things in, and so is what is off.
/// A sensor has no pieces.
std::vector<Solid> solidsOf(const World& world, const State& before, const State& after) {
    const auto stops = [&](const Party& party, const Surface& surface) {
        const auto* id = std::get_if<ObjectId>(&party);
        return !surface.oneWay && !surface.sensor && (id == nullptr || !after.isOff(*id));
    };
    std::vector<Solid> solids;
    for (std::size_t i = 0; i < after.bodies.size(); ++i) {
        const BodyDefinition& body = world.bodies()[after.bodies[i].definition];
        solids.push_back(
            {after.bodies[i].id, body.surface.sensor ? std::span<const Convex>() : body.collider.pieces(),
             body.collider.bounds(), before.bodies[i].position, after.bodies[i].position, isFree(body)});
    }
    for (const PlatformDefinition& platform : world.platforms()) {
        if (stops(platform.id, platform.surface)) {
            solids.push_back({platform.id, platform.collider.pieces(), platform.collider.bounds(),
                              offsetOf(platform, before, world), offsetOf(platform, after, world)});
        }
    }
    for (const FixedPiece& piece : world.pieces()) {
        if (const Fixture& fixture = world.fixtures()[piece.fixture]; stops(fixture.party, fixture.surface)) {
            solids.push_back({fixture.party, {&piece.convex, 1}, boundsOf(piece.convex)});
        }
    }
    return solids;
}

std::string pairFault(const Solid& a, const Solid& b) {
    const Vec2 from = a.before - b.before;
    const Vec2 to = a.after - b.after;
    if (!a.bounds.movedOver(Aabb::between(from, to)).meets(b.bounds)) {
        return {};
    }
    for (const Convex& own : a.pieces) {
        for (const Convex& other : b.pieces) {
            // The manual allows free bodies 41% of half the thinner piece's thickness, and the others
            // nothing.
            const double allowed =
                1e-5 + (a.isFree && b.isFree ? 0.41 * std::min(thicknessOf(own), thicknessOf(other)) / 2 : 0);
            if (const double depth = -separation(own, to, other).gap; depth > allowed) {
                return " is " + std::to_string(depth) + " m deep in " + spell(b.party);
            }
            // A move that turns on its way strays from the straight line by less than its own length.
            const Separation first = separation(own, from, other);
            const Separation last = separation(own, to, other);
            const double halfway = separation(own, (from + to) / 2, other).gap;
            if (dot(first.normal, last.normal) < -0.9 && halfway < -allowed - 0.02) {
                return " has crossed " + spell(b.party);
            }
        }
    }
    return {};
}

/// Names a body that has left the place that it had in `anchor`. Without gravity a free body may coast for
/// ever and get in anyone's way, and a character may be sliding slowly along a wall that it walks nearly
/// straight at.
std::string restlessBody(const World& world, const State& anchor, const State& now) {
    const bool isWeightless = world.settings().gravity == Vec2{};
    if (isWeightless && now.bodies.size() > now.characters.size()) {
        return {};
    }
    constexpr double millimetre = 0.001;
    const double seconds = static_cast<double>(now.frame - anchor.frame) * world.settings().secondsPerFrame();
    for (std::size_t i = 0; i < now.bodies.size(); ++i) {
        const Vec2 move = now.bodies[i].position - anchor.bodies[i].position;
        const Vec2 velocity = anchor.bodies[i].velocity;
        const bool slides =
            isWeightless && length(velocity) < 0.2 && length(move - velocity * seconds) < millimetre;
        if (length(move) > millimetre && !slides) {
            return "frame " + std::to_string(now.frame) + ": body " + spell(now.bodies[i].id) +
                   " still moves";
        }
    }
    return {};
}

bool lieAgainst(std::span<const Convex> pieces, Vec2 offset, std::span<const Convex> others) {
    return std::ranges::any_of(pieces, [&](const Convex& own) {
        // The widest gap that a contact in a pile may have.
        const double skin = 0.16 * thicknessOf(own) / 2 + 0.01;
        return std::ranges::any_of(
            others, [&](const Convex& other) { return separation(own, offset, other).gap < skin; });
    });
}

/// Names a sleeper that gravity pulls, and that does not lie on a fixed solid or on a chain of sleepers that
/// does.
std::string hangingBody(const World& world, const State& state) {
    std::vector<const Body*> loose;
    // The list still holds a body that a rule has just woken, and which bears the rest of its island.
    loose.reserve(state.sleep.sleepers.size());
    for (const Sleeper& sleeper : state.sleep.sleepers) {
        loose.push_back(&state.bodies[sleeper.body]);
    }
    const auto piecesOfBody = [&](const Body* body) {
        return world.bodies()[body->definition].collider.pieces();
    };
    const auto isOnGround = [&](const Body* body) {
        return world.settings().gravity * world.bodies()[body->definition].gravityScale == Vec2{} ||
               std::ranges::any_of(world.pieces(), [&](const FixedPiece& piece) {
                   const Fixture& fixture = world.fixtures()[piece.fixture];
                   const auto* id = std::get_if<ObjectId>(&fixture.party);
                   return !fixture.surface.sensor && (id == nullptr || !state.isOff(*id)) &&
                          lieAgainst(piecesOfBody(body), body->position, {&piece.convex, 1});
               });
    };
    auto firstLoose = std::ranges::partition(loose, isOnGround).begin();
    for (auto held = loose.begin(); held != firstLoose; ++held) {
        firstLoose = std::partition(firstLoose, loose.end(), [&](const Body* body) {
            return !world.bodies()[(*held)->definition].surface.sensor &&
                   lieAgainst(piecesOfBody(body), body->position - (*held)->position, piecesOfBody(*held));
        });
    }
    return firstLoose == loose.end() ? "" : "body " + spell((*firstLoose)->id) + " sleeps in the air";
}

} // namespace

std::string faultOfSleep(const World& world, const State& before, const State& after, const Inputs& inputs) {
    if (before.sleep.sleepers.empty() && after.sleep.sleepers.empty()) {
        return {};
    }
    State awake = before;
    for (MoverIndex body = 0; body < awake.bodies.size(); ++body) {
        wake(awake, body);
    }
    Stepper().stepEach(awake, world, inputs);
    const std::string frame = "frame " + std::to_string(after.frame) + ": ";
    if (awake.insideSensors != after.insideSensors || awake.game != after.game) {
        return frame + "the sensors or the rules would differ with all awake";
    }
    for (std::size_t i = 0; i < after.bodies.size(); ++i) {
        // A pile that is solved on may creep again.
        const double allowed = after.bodies[i].asleep && before.bodies[i].piled ? 0.01 : 1e-9;
        if (length(awake.bodies[i].position - after.bodies[i].position) > allowed) {
            return frame + "body " + spell(after.bodies[i].id) + " would be elsewhere with all awake";
        }
    }
    const bool areSame = after.sleep == before.sleep && before.sleep.stamp.serial != 0;
    const std::string hanging = areSame ? "" : hangingBody(world, after);
    return hanging.empty() ? "" : frame + hanging;
}

StepLaws::StepLaws(const World& world, double height) : world_(world) {
    double platform = 0;
    for (const PlatformDefinition& each : world.platforms()) {
        platform = std::max(platform, each.path.speed);
    }
    double walk = 0;
    double allWalks = 0;
    double jump = 0;
    double bounce = 0;
    double lightest = 1e9;
    double heaviest = 0;
    for (const BodyDefinition& body : world.bodies()) {
        if (isFree(body)) {
            bounce = std::max(bounce, body.surface.restitution);
            lightest = std::min(lightest, body.mass);
            heaviest = std::max(heaviest, body.mass);
        } else {
            walk = std::max(walk, body.controller.speed);
            allWalks += body.controller.speed;
            jump = body.controller.kind == ControllerKind::Platformer ? body.controller.jumpSpeed : 0;
        }
    }
    const double fall = 2 * length(world.settings().gravity) * height;
    const double pushed = 3 * std::max(platform, walk) + std::min(platform, walk);
    // A heavy body can hand all its energy to a light one.
    topBodySpeed_ = (std::sqrt(pushed * pushed + jump * jump + fall) + bounce * jump) * 1.2 *
                    std::sqrt(std::max(heaviest / lightest, 1.0));
    topCharacterSpeed_ = jump == 0 ? std::hypot(walk, 3 * platform) : topBodySpeed_ + allWalks;
}

std::string StepLaws::speedFault(const Body& before, const Body& after) const {
    const BodyDefinition& body = world_.bodies()[after.definition];
    const double top = isFree(body) ? topBodySpeed_ : topCharacterSpeed_;
    // A step up or down is made at once, with up to half the character's width along X.
    const double stepHeight = body.controller.stepHeight;
    const double stepped =
        stepHeight > 0 && after.grounded ? std::hypot(stepHeight, body.collider.bounds().size().x / 2) : 0;
    const double speed =
        std::max(length(after.velocity),
                 (length(after.position - before.position) - stepped) * world_.settings().tickRate);
    return speed <= top + 1e-4 ? std::string()
                               : " moves at " + std::to_string(speed) + " m/s, past " + std::to_string(top);
}

std::string StepLaws::faultBetween(const State& before, const State& after) const {
    const std::vector<Solid> solids = solidsOf(world_, before, after);
    const bool anyWaits = std::ranges::any_of(after.platforms, &PlatformState::waiting);
    for (std::size_t i = 0; i < after.bodies.size(); ++i) {
        std::string fault = speedFault(before.bodies[i], after.bodies[i]);
        for (std::size_t j = i + 1; j < solids.size() && fault.empty(); ++j) {
            fault = pairFault(solids[i], solids[j]);
        }
        if (fault.empty() && after.bodies[i].stuck && !anyWaits) {
            fault = " is stuck, though no platform waits";
        }
        if (!fault.empty()) {
            return "frame " + std::to_string(after.frame) + ": body " + spell(solids[i].party) + fault;
        }
    }
    for (const PlatformDefinition& platform : world_.platforms()) {
        const Vec2 move = offsetOf(platform, after, world_) - offsetOf(platform, before, world_);
        if (length(move) * world_.settings().tickRate > platform.path.speed + 1e-6) {
            return "frame " + std::to_string(after.frame) + ": platform " + spell(platform.id) + " jumps";
        }
    }
    return {};
}

std::string faultInMixedScene(std::uint64_t seed, MixedScene::Movers movers, Motion motion) {
    constexpr std::int64_t framesWithPlatforms = 480;
    constexpr std::int64_t framesToRest = 3600;
    constexpr int stillFrames = 60;
    MixedScene mixed(seed, movers);
    mixed.scene.world.motion = motion;
    Run run(mixed.scene);
    const StepLaws laws(run.world, MixedScene::room.size().z);
    const bool mustRest = run.world.platforms().empty();
    const std::string name = "seed " + std::to_string(seed) + ", ";

    std::string moving;
    State anchor = run.state;
    while (run.state.frame < (mustRest ? framesToRest : framesWithPlatforms)) {
        const State before = run.state;
        run.step(1, mixed.inputAt(before.frame));
        if (const std::string fault =
                motion == Motion::Continuous ? laws.faultBetween(before, run.state) : "";
            !fault.empty()) {
            return name + fault;
        }
        if (const std::string fault =
                faultOfSleep(run.world, before, run.state, {mixed.inputAt(before.frame)});
            !fault.empty()) {
            return name + fault;
        }
        if (const std::string restless = restlessBody(run.world, anchor, run.state);
            !restless.empty() || before.frame <= MixedScene::randomFrames) {
            moving = restless;
            anchor = run.state;
        } else if (mustRest && run.state.frame == anchor.frame + stillFrames) {
            return {};
        }
    }
    return mustRest ? name + moving : "";
}

} // namespace carom::test
