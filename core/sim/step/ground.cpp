#include "core/base/scratch.h"
#include "core/sim/step/character.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

/// Metres: how far below its feet a character that is not walking finds ground.
constexpr double shortestProbe = 100 * tuning::slop;

/// How far the ground can have fallen away under a walker in this step.
double probeLength(const Step& step, MoverIndex character) {
    const Mover& mover = step.movers[character];
    if (!mover.walking) {
        return shortestProbe;
    }
    const Vec2 slope = directionAt(mover.body->controller.maxSlope);
    const Vec2 moved = mover.path.start - mover.origin;
    const double climbed = moved.z - step.lastWallOf(character).wall.velocity.z * step.duration;
    return shortestProbe + std::abs(moved.x) * slope.z / slope.x + std::max(climbed, 0.0);
}

/// The nearest things straight below a character; a hit's time is its distance.
Scratch<Hit> probeDown(Step& step, MoverIndex character, double reach) {
    const Trajectory down{step.movers[character].path.start, {0, -1}};
    Scratch<Other> solids;
    step.findSolids(character, step.movers[character].boundsOver(down.bounds(reach)), solids);

    Scratch<Hit> hits;
    for (const Other solid : solids) {
        const Trajectory still{step.pathOf(solid, step.movers[character].since).start, {}};
        if (const auto hit =
                step.untraced([&] { return sweepPair(step, {character, solid}, down, still, reach, 0); })) {
            hits.push_back(*hit);
        }
    }
    if (!hits.empty()) {
        const double nearest = std::ranges::min_element(hits, {}, &Hit::time)->time;
        std::erase_if(hits, [&](const Hit& hit) { return hit.time > nearest + tuning::simultaneous; });
    }
    return hits;
}

/// The widest ground among the hits. A groove between two steep sides is level ground too.
std::optional<Hit> groundAmong(const Mover& mover, const std::vector<Hit>& hits) {
    FirstHit ground(1);
    bool leansLeft = false;
    bool leansRight = false;
    for (const Hit& hit : hits) {
        const Vec2 normal = hit.meeting.separation.normal;
        if (standsOn(mover, normal)) {
            ground.offer(hit);
        }
        (normal.x < 0 ? leansLeft : leansRight) = true;
    }
    if (!ground.get() && leansLeft && leansRight) {
        Hit groove = hits.front();
        groove.meeting.separation.normal = {0, 1};
        return groove;
    }
    return ground.get();
}

void groundCharacter(Step& step, Stance& stance) {
    Mover& mover = step.movers[stance.body];
    stance.carrier = noMover;
    if (mover.body->controller.kind != ControllerKind::Platformer || mover.velocity.z > 0 ||
        mover.surface->sensor) {
        return;
    }
    const auto ground = groundAmong(mover, probeDown(step, stance.body, probeLength(step, stance.body)));
    if (!ground) {
        return;
    }
    const Meeting& meeting = ground->meeting;
    const trace::Pose before = step.poseOf(Other::mover(stance.body));
    if (step.trace) {
        step.trace->emplace_back(trace::Probed{mover.id, step.partyOf(meeting.pair.b), ground->time});
    }
    // Rounding alone must not move one who stands still.
    mover.path.start.z -= ground->time > tuning::simultaneous ? ground->time : 0;
    mover.velocity.z = 0;
    step.reaches.change(stance.body, mover.reachUntil(step.duration));
    step.state->bodies[stance.body].grounded = true;
    stance.groundNormal = meeting.separation.normal;
    stance.carrier = meeting.pair.b.isFixed ? noMover : meeting.pair.b.index;
    step.addContact(meeting, ContactKind::Resting, step.duration, trace::Outcome::Rest, before,
                    step.poseOf(meeting.pair.b));
}

} // namespace

void groundCharacters(Step& step) {
    for (Stance& stance : step.state->stances) {
        groundCharacter(step, stance);
    }
}

} // namespace carom
