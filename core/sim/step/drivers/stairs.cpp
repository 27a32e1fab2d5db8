#include "core/sim/step/drivers/stairs.h"

#include "core/sim/step/drivers/probe.h"
#include "core/sim/step/drivers/slide.h"

namespace carom {
namespace {

/// Metres, so that a step of exactly the step height is taken.
constexpr double stepMargin = 10 * tuning::slop;

double halfWidthOf(const Mover& mover) {
    return mover.collider->bounds().size().x / 2;
}

/// Metres that the character can go, up to `reach`.
double roomAlong(Step& step, MoverIndex character, Vec2 from, Vec2 way, double reach) {
    const Scratch<Hit> hits = probe(step, character, from, way, reach);
    return hits.empty() ? reach : std::ranges::min_element(hits, {}, &Hit::time)->time;
}

struct Tread {
    /// Metres along X from where the search began.
    double ahead = 0;
    Hit ground;
};

/// Looks `depth` metres down for ground, from `least` metres ahead or as far as there is room. A round
/// character cannot stand on the very corner of a stair, so the search goes on for half its width.
std::optional<Tread> findTread(Step& step, MoverIndex character, Vec2 from, double direction, double least,
                               double depth) {
    constexpr int tries = 16;
    const Mover& mover = step.movers.load(character);
    const double room = roomAlong(step, character, from, {direction, 0}, std::max(least, halfWidthOf(mover)));
    for (int i = 0; i <= tries && room > tuning::shortestProbe; ++i) {
        const double ahead = std::min(least + halfWidthOf(mover) * i / tries, room);
        const Scratch<Hit> hits = probe(step, character, from + Vec2{direction * ahead, 0}, {0, -1}, depth);
        if (const auto ground = widestGround(mover, hits)) {
            return Tread{ahead, *ground};
        }
        if (hits.empty() || ahead == room) {
            break;
        }
    }
    return std::nullopt;
}

/// The Z from which a step is measured.
double footOfStep(const Mover& mover, const CharacterMove& move, const std::optional<Hit>& ground,
                  const Hit& blocker) {
    if (!ground) {
        return mover.path.start.z + mover.collider->bounds().min.z +
               mover.ballRadius * (1 - move.ground.normal.z);
    }
    // A round character touches a slope some way before the step at its top.
    const Separation& under = ground->manifold.separation;
    const double ahead = under.footing == noFooting ? 0 : blocker.manifold.separation.point.x - under.point.x;
    return under.point.z + std::max(-ahead * under.normal.x / under.normal.z, 0.0);
}

/// Anything as tall as the character is plainly a wall, and gets no word.
void traceRefusedStep(const Step& step, const Hit& blocker, double groundLevel) {
    const Pair pair = blocker.manifold.pair;
    const Mover& mover = step.movers.load(pair.a);
    const double top = boundsOf(*piecePairOf(step.movers, pair, blocker.manifold.part).second).max.z +
                       step.movers.pathOf(pair.b, mover.since).start.z;
    const double height = top - groundLevel;
    const double limit = mover.body->controller.stepHeight;
    if (height < mover.collider->bounds().size().z || height <= limit) {
        step.note({mover.id, height > limit + stepMargin ? trace::Act::StepTooHigh : trace::Act::NoRoomOnStep,
                   step.movers.partyOf(pair.b), height, limit});
    }
}

} // namespace

std::optional<Hit> stepUp(Step& step, MoverIndex character, const std::optional<Hit>& ground) {
    Mover& mover = step.movers.load(character);
    const CharacterMove& move = step.moveOf(character);
    const double limit = mover.body->controller.stepHeight;
    if ((limit == 0 && step.trace == nullptr) || mover.held || !(ground || mover.walking)) {
        return std::nullopt;
    }
    const Vec2 from = mover.path.start;
    const double direction = std::copysign(1.0, move.stride);
    const double goal = move.origin.x + (move.stride + move.carried) * step.duration;
    const double left = std::min((goal - from.x) * direction, std::abs(move.stride) * step.duration);
    if (left <= tuning::shortestProbe) {
        return std::nullopt;
    }
    if (limit > 0 && step.motion != Motion::Continuous && step.movers.bodyCount() > 1) {
        // The bodies have been pushed out of overlaps since their bounds were indexed.
        step.broadPhase.update(step.duration);
    }
    const Scratch<Hit> blockers = probe(step, character, from, {direction, 0}, left);
    if (blockers.empty()) {
        return std::nullopt;
    }

    // On a slope it meets that and the step at once.
    const auto steep = std::ranges::find_if(
        blockers, [&](const Hit& hit) { return !standsOn(mover, hit.manifold.separation.normal); });
    const Hit& blocker = steep == blockers.end() ? blockers.front() : *steep;
    const double lift = roomAlong(step, character, from, {0, 1}, limit + stepMargin);
    const Vec2 raised = from + Vec2{0, lift};
    // A longer stride could pass right over a thin step, and find no ground beyond it.
    const double least = std::min(left, blocker.time + halfWidthOf(mover));
    auto tread =
        limit > 0 ? findTread(step, character, raised, direction, least, lift + stepMargin) : std::nullopt;
    // In split-axis motion the slope alone stops it, short of the step that it then lands on.
    const double level =
        footOfStep(mover, move, ground, steep == blockers.end() && tread ? tread->ground : blocker);
    if (!tread || tread->ahead <= blocker.time + tuning::shortestProbe ||
        tread->ground.manifold.separation.point.z - level > limit + stepMargin) {
        if (step.trace) {
            traceRefusedStep(step, blocker, level);
        }
        return std::nullopt;
    }
    mover.path.start = raised + Vec2{direction * tread->ahead, -std::exchange(tread->ground.time, 0)};
    mover.velocity.x = move.stride;
    step.note({mover.id, trace::Act::StepsUp, step.movers.partyOf(tread->ground.manifold.pair.b),
               tread->ground.manifold.separation.point.z - level, limit});
    return tread->ground;
}

std::optional<Hit> clearEdge(Step& step, MoverIndex character, const Hit& edge) {
    Mover& mover = step.movers.load(character);
    const double limit = mover.body->controller.stepHeight;
    const double stride = step.moveOf(character).stride;
    if (limit == 0 || !mover.walking || mover.held || stride * edge.manifold.separation.normal.x <= 0) {
        return std::nullopt;
    }
    const double direction = std::copysign(1.0, stride);
    const auto tread = findTread(step, character, mover.path.start, direction, 0, limit + stepMargin);
    if (!tread) {
        return std::nullopt;
    }
    mover.path.start.x += direction * tread->ahead;
    return tread->ground;
}

} // namespace carom
