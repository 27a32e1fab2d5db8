#include "core/base/scratch.h"
#include "core/sim/step/drivers/character.h"
#include "core/sim/step/drivers/slide.h"
#include "core/sim/step/narrow_phase.h"
#include "core/sim/step/touching.h"

namespace carom {
namespace {

/// Metres: how far below its feet a character that is not walking finds ground.
constexpr double shortestProbe = 100 * tuning::slop;

/// How far the ground can have fallen away under a walker in this step.
double probeLength(const Step& step, MoverIndex character) {
    const Mover& mover = step.movers.load(character);
    if (!mover.walking) {
        return shortestProbe;
    }
    const CharacterMove& move = step.moveOf(character);
    const Vec2 slope = directionAt(mover.body->controller.maxSlope);
    const Vec2 moved = mover.path.start - move.origin;
    const double climbed = moved.z - move.ground.velocity.z * step.duration;
    return shortestProbe + std::abs(moved.x) * slope.z / slope.x + std::max(climbed, 0.0);
}

/// The nearest things straight below a character; a hit's time is its distance.
Scratch<Hit> probeDown(Step& step, MoverIndex character, double reach) {
    const Trajectory down{step.movers.load(character).path.start, {0, -1}};
    Scratch<ColliderRef> solids;
    step.broadPhase.findSolids(character, step.movers.load(character).boundsOver(down.bounds(reach)), solids);

    Scratch<Hit> hits;
    for (const ColliderRef solid : solids) {
        const Trajectory still{step.movers.pathOf(solid, step.movers.load(character).since).start, {}};
        if (const auto hit = step.untraced(
                [&] { return timeOfImpact(step, {character, solid}, down, still, reach, 0); })) {
            hits.push_back(*hit);
        }
    }
    if (!hits.empty()) {
        const double nearest = std::ranges::min_element(hits, {}, &Hit::time)->time;
        std::erase_if(hits, [&](const Hit& hit) { return hit.time > nearest + tuning::simultaneous; });
    }
    return hits;
}

/// Whether a character that has come down on steep sides can slide no further: in a groove, or between a
/// slope and a wall.
bool isWedged(Step& step, MoverIndex character, const std::vector<Hit>& hits) {
    Scratch<HalfPlane> sides;
    for (const Hit& hit : hits) {
        sides.push_back({hit.manifold.separation.normal});
    }
    if (hits.front().time <= shortestProbe) {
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
    FirstHit ground(1);
    for (const Hit& hit : hits) {
        if (standsOn(step.movers.load(character), hit.manifold.separation.normal)) {
            ground.offer(hit);
        }
    }
    if (!ground.get() && !hits.empty() && isWedged(step, character, hits)) {
        Hit groove = hits.front();
        groove.manifold.separation.normal = {0, 1};
        return groove;
    }
    return ground.get();
}

void groundCharacter(Step& step, CharacterState& characterState) {
    Mover& mover = step.movers.load(characterState.body);
    characterState.carrier = noMover;
    if (mover.body->controller.kind != ControllerKind::Platformer || mover.velocity.z > 0 ||
        mover.surface->sensor) {
        return;
    }
    const Scratch<Hit> hits = probeDown(step, characterState.body, probeLength(step, characterState.body));
    const bool mayBeWedged = hits.empty() && (mover.walking || step.moveOf(characterState.body).isCornered);
    const auto ground = mayBeWedged
                            ? groundAmong(step, characterState.body, sidesBelow(step, characterState.body))
                            : groundAmong(step, characterState.body, hits);
    if (!ground) {
        return;
    }
    const Manifold& manifold = ground->manifold;
    const trace::Pose before = step.movers.poseOf(ColliderRef::mover(characterState.body));
    if (step.trace) {
        step.trace->emplace_back(trace::Probed{mover.id, step.movers.partyOf(manifold.pair.b), ground->time});
    }
    // Rounding alone must not move one who stands still.
    mover.path.start.z -= ground->time > tuning::simultaneous ? ground->time : 0;
    mover.velocity.z = 0;
    step.broadPhase.sweptBounds.change(characterState.body, mover.sweptBoundsUntil(step.duration));
    step.state->bodies[characterState.body].grounded = true;
    characterState.groundNormal = manifold.separation.normal;
    characterState.carrier = manifold.pair.b.isFixed ? noMover : manifold.pair.b.index;
    step.addContact(manifold, ContactKind::Resting, step.duration, trace::Outcome::Rest, before,
                    step.movers.poseOf(manifold.pair.b));
}

} // namespace

void groundCharacters(Step& step) {
    for (CharacterState& characterState : step.state->characters) {
        groundCharacter(step, characterState);
    }
}

} // namespace carom
