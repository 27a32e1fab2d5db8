#include "core/sim/step/discrete/corner_guard.h"

#include "core/sim/step/drivers/support.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

/// Whether the move ends inside, and would be pushed out on the side where it went in. What it leaps over,
/// or would leave by another side, is the discrete modes' own fault, and stays.
bool endsInside(const Movers& movers, const Hit& hit, double time) {
    const Pair pair = hit.manifold.pair;
    const Vec2 offset = movers.pathOf(pair.a, time).start - movers.pathOf(pair.b, time).start;
    bool isInside = false;
    forPiecePairs(movers, pair, {offset, offset}, [&](const Convex& a, const Convex& b, std::uint32_t) {
        const Separation found = separation(a, offset, b);
        isInside = isInside ||
                   (found.gap < 0 && dot(found.normal, hit.manifold.separation.normal) > -tuning::topSide);
    });
    return isInside;
}

std::optional<Hit> firstHit(Step& step, MoverIndex character, double to, std::span<const Pair> loose) {
    const Mover& mover = step.movers.load(character);
    const Vec2 end = mover.path.at(to - mover.since);
    Scratch<ColliderRef> solids;
    step.broadPhase.findSolids(character, mover.boundsOver({end, end}), solids);
    FirstHit first(length(mover.path.velocity));
    for (const ColliderRef solid : solids) {
        const Pair pair = solid.isFixed ? Pair{character, solid} : Pair::ofMovers(character, solid.index);
        const auto hit = step.untraced([&] {
            return timeOfImpact(step, pair, step.movers.pathOf(pair.a, mover.since),
                                step.movers.pathOf(pair.b, mover.since), to - mover.since, 0);
        });
        if (hit && std::ranges::find(loose, pair) == loose.end() && endsInside(step.movers, *hit, to)) {
            first.offer(hit);
        }
    }
    return first.get();
}

bool touches(Step& step, MoverIndex character, Drive drive, double time) {
    return std::ranges::any_of(findTouching(step, character, time), [&](const Touch& touch) {
        return !touch.other.isFixed && step.movers.load(touch.other.index).drive == drive;
    });
}

/// For split-axis motion: along each axis, a character in a row goes no faster than what is before it.
void queueAlongAxes(Step& step, MoverIndex character, double time) {
    Mover& mover = step.movers.load(character);
    const bool isTopDown = mover.body->controller.kind == ControllerKind::TopDown;
    for (const Touch& touch : findTouching(step, character, time)) {
        for (const auto axis : {&Vec2::x, &Vec2::z}) {
            const double own = mover.path.velocity.*axis;
            const bool isWall = isTopDown || (axis == &Vec2::x && !standsOn(mover, touch.normal));
            if (isWall && own * touch.normal.*axis < -tuning::speedSlop) {
                const double ahead = step.movers.pathOf(touch.other, time).velocity.*axis;
                mover.path.velocity.*axis = std::clamp(ahead, std::min(own, 0.0), std::max(own, 0.0));
                mover.velocity.*axis += mover.path.velocity.*axis - own;
            }
        }
    }
}

/// For a character's first hit, when nothing has turned it yet. One that flies into something, or walks
/// straight at a wall, is pushed out as in any game of this kind.
bool isLeftToPushOut(const Movers& movers, const Mover& character, const Hit& hit) {
    const Vec2 velocity = character.path.velocity;
    const bool isStraight = std::abs(cross(velocity, hit.manifold.separation.normal)) <= tuning::speedSlop;
    return (isStraight && !movers.isBody(hit.manifold.pair.b)) ||
           (!character.walking && hit.time * length(velocity) > tuning::touchGap);
}

void guardCorner(Step& step, Drivers& drivers, MoverIndex character, double from, double to) {
    Mover& mover = step.movers.load(character);
    drivers.plan(step, character, from, nullptr);
    const bool isPressed = length(mover.path.velocity - wantedVelocity(step, character)) > tuning::speedSlop;
    constexpr int mostTurns = 8;
    const Trajectory planned = mover.path;
    // The pairs that it hit without being turned, because the other gave way.
    Scratch<Pair> loose;
    int turns = 0;
    for (int tries = 0; tries < 4 * mostTurns && turns < mostTurns; ++tries) {
        const auto hit = firstHit(step, character, to, loose);
        const Vec2 velocity = mover.path.velocity;
        if (!hit || (!isPressed && turns == 0 && isLeftToPushOut(step.movers, mover, *hit))) {
            break;
        }
        mover.advanceTo(mover.since + hit->time);
        const auto [a, b] = hit->manifold.pair;
        const std::pair before{step.movers.poseOf(ColliderRef::mover(a)), step.movers.poseOf(b)};
        drivers.plan(step, character, mover.since, &hit->manifold);
        if (mover.path.velocity == velocity) {
            loose.push_back(hit->manifold.pair);
            continue;
        }
        step.addContact(hit->manifold, ContactKind::Resting, mover.since, trace::Outcome::Slide, before.first,
                        before.second);
        ++turns;
    }
    const Vec2 end = turns < mostTurns ? mover.path.at(to - mover.since) : mover.path.start;
    mover.path = turns == 0 ? planned : Trajectory{planned.start, (end - planned.start) / (to - from)};
    mover.since = from;
}

} // namespace

void guardCorners(Step& step, Drivers& drivers, double from, double to) {
    if (step.state->characters.empty()) {
        return;
    }
    step.broadPhase.update(to);
    Scratch<MoverIndex> guarded;
    Scratch<MoverIndex> inRow;
    Scratch<MoverIndex> queued;
    for (CharacterState& characterState : step.state->characters) {
        const MoverIndex character = characterState.body;
        if (step.movers.load(character).surface->sensor) {
            continue;
        }
        followCarrier(step, characterState, from);
        const bool hasNeighbour =
            step.state->characters.size() > 1 && touches(step, character, Drive::Character, from);
        // A move along one axis is put back the way it came, so only a free body can give way and shake.
        if (step.motion != Motion::SplitAxis || touches(step, character, Drive::Free, from)) {
            guarded.push_back(character);
            inRow.insert(inRow.end(), hasNeighbour ? 1 : 0, character);
        } else {
            step.movers.load(character).path.velocity = wantedVelocity(step, character);
            queued.insert(queued.end(), hasNeighbour ? 1 : 0, character);
        }
    }
    // One that walks behind another must know whether that one is blocked.
    drivers.planAll(step, inRow, from);
    for (std::size_t pass = 0; pass < std::min<std::size_t>(queued.size(), tuning::longestRow); ++pass) {
        for (const MoverIndex character : queued) {
            queueAlongAxes(step, character, from);
        }
    }
    for (const MoverIndex character : guarded) {
        guardCorner(step, drivers, character, from, to);
    }
}

} // namespace carom
