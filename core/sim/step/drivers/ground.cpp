#include "core/base/scratch.h"
#include "core/sim/step/drivers/character.h"
#include "core/sim/step/drivers/probe.h"
#include "core/sim/step/drivers/stairs.h"
#include "core/sim/step/touching.h"

namespace carom {
namespace {

/// How far the ground can have fallen away under a walker in this step.
double probeLength(const Step& step, MoverIndex character) {
    const Mover& mover = step.movers.load(character);
    if (!mover.walking) {
        return tuning::shortestProbe;
    }
    const CharacterMove& move = step.moveOf(character);
    const Vec2 slope = directionAt(mover.body->controller.maxSlope);
    const Vec2 moved = mover.path.start - move.origin;
    const double climbed = moved.z - move.ground.velocity.z * step.duration;
    return tuning::shortestProbe + std::abs(moved.x) * slope.z / slope.x + std::max(climbed, 0.0);
}

/// Whether a character that has come down on steep sides can slide no further: in a groove, or between a
/// slope and a wall.
bool isWedged(Step& step, MoverIndex character, const std::vector<Hit>& hits) {
    Scratch<HalfPlane> sides;
    for (const Hit& hit : hits) {
        sides.push_back({hit.manifold.separation.normal});
    }
    if (hits.front().time <= tuning::shortestProbe) {
        for (const Touch& touch : findTouching(step, character, step.movers.load(character).since)) {
            sides.push_back({touch.normal});
        }
    }
    return nearestWithin(sides, {0, -1}, tuning::speedSlop).value_or(Vec2{}).z > -tuning::speedSlop;
}

/// Sides that are nearly upright can hold a character up, though the probe only grazes them.
Scratch<Hit> sidesBelow(Step& step, MoverIndex character) {
    Scratch<Hit> hits;
    for (const Touch& touch : findTouching(step, character, step.movers.load(character).since)) {
        if (touch.normal.z > 0) {
            hits.push_back({0, {{character, touch.other}, touch.manifold.part, touch.manifold.separation}});
            hits.back().manifold.separation.normal = touch.normal;
        }
    }
    return hits;
}

/// The widest ground among the hits. Where a character is wedged, that is level ground too.
std::optional<Hit> groundAmong(Step& step, MoverIndex character, const std::vector<Hit>& hits) {
    const auto ground = widestGround(step.movers.load(character), hits);
    if (!ground && !hits.empty() && isWedged(step, character, hits)) {
        Hit groove = hits.front();
        groove.manifold.separation.normal = {0, 1};
        return groove;
    }
    return ground;
}

/// A hit's time is how far below the character it is.
std::optional<Hit> findGround(Step& step, MoverIndex character) {
    const Mover& mover = step.movers.load(character);
    const double stepHeight = mover.walking ? mover.body->controller.stepHeight : 0;
    const double alongSlope = probeLength(step, character);
    const Scratch<Hit> hits = probe(step, character, mover.path.start, {0, -1},
                                    std::max(alongSlope, stepHeight + tuning::shortestProbe));
    const bool mayBeWedged = (hits.empty() || hits.front().time > alongSlope) &&
                             (mover.walking || step.moveOf(character).isCornered);
    auto ground = mayBeWedged ? groundAmong(step, character, sidesBelow(step, character)) : std::nullopt;
    ground = ground ? ground : groundAmong(step, character, hits);
    ground = ground || hits.empty() ? ground : clearEdge(step, character, hits.front());
    if (ground && ground->time > alongSlope) {
        step.note({mover.id, trace::Act::StepsDown, step.movers.partyOf(ground->manifold.pair.b),
                   ground->time, stepHeight});
    }
    return ground;
}

void settleOn(Step& step, CharacterState& characterState, const Hit& ground) {
    Mover& mover = step.movers.load(characterState.body);
    const Manifold& manifold = ground.manifold;
    const trace::Pose before = step.movers.poseOf(ColliderRef::mover(characterState.body));
    if (step.trace) {
        step.trace->emplace_back(trace::Probed{mover.id, step.movers.partyOf(manifold.pair.b), ground.time});
    }
    // Rounding alone must not move one who stands still.
    mover.path.start.z -= ground.time > tuning::simultaneous ? ground.time : 0;
    mover.velocity.z = 0;
    step.broadPhase.sweptBounds.change(characterState.body, mover.sweptBoundsUntil(step.duration));
    step.state->bodies[characterState.body].grounded = true;
    characterState.groundNormal = manifold.separation.normal;
    characterState.carrier = manifold.pair.b.isFixed ? noMover : manifold.pair.b.index;
    characterState.grip = Grip::None;
    characterState.passesAbove.reset();
    step.addContact(manifold, ContactKind::Resting, step.duration, trace::Outcome::Rest, before,
                    step.movers.poseOf(manifold.pair.b));
}

void groundCharacter(Step& step, CharacterState& characterState) {
    const Mover& mover = step.movers.load(characterState.body);
    characterState.carrier = noMover;
    if (mover.body->controller.kind != ControllerKind::Platformer || mover.velocity.z > 0 ||
        mover.surface->sensor) {
        return;
    }
    constexpr int mostStairs = 8;
    std::optional<Hit> ground = findGround(step, characterState.body);
    ground = ground ? ground : stepUp(step, characterState.body, ground);
    for (int stairs = 0; ground; ++stairs) {
        settleOn(step, characterState, *ground);
        ground = stairs < mostStairs ? stepUp(step, characterState.body, ground) : std::nullopt;
    }
}

} // namespace

void groundCharacters(Step& step) {
    for (CharacterState& characterState : step.state->characters) {
        groundCharacter(step, characterState);
    }
}

} // namespace carom
