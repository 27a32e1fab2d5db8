#include "core/sim/step/response.h"

#include "core/sim/step/blend.h"
#include "core/sim/step/character.h"

namespace carom {
namespace {

using trace::Outcome;

/// How a free body may move under a push.
struct Leaning {
    /// Of the wall that the push presses it against; zero when there is none.
    Vec2 normal;
    /// It is pinned where it is.
    bool isFast = false;

    Vec2 allowed(Vec2 push) const { return isFast ? Vec2{} : push - normal * dot(push, normal); }
};

Leaning leaningOf(const Step& step, MoverIndex body, Vec2 push) {
    const Wall* wall = step.backingOf(body, push);
    return {wall ? wall->normal : Vec2{}, step.movers[body].held && step.movers[body].velocity == Vec2{}};
}

/// One contact's response, seen from whichever side gives way.
class Responder {
public:
    Responder(Step& step, const Meeting& meeting, ContactKind kind)
        : step_(step), pair_(meeting.pair), normal_(meeting.separation.normal),
          depth_(-meeting.separation.gap), kind_(kind) {}

    /// Returns nothing when the two turn out not to be closing.
    std::optional<Outcome> respond() {
        const auto [yieldsA, yieldsB] = whoYields(step_, pair_, normal_);
        if (yieldsA && yieldsB) {
            return step_.movers[pair_.a].isFree() ? exchange() : blockEachOther();
        }
        const Other wall = yieldsA ? pair_.b : Other::mover(pair_.a);
        return yieldTo(
            yieldsA ? pair_.a : pair_.b.index,
            {yieldsA ? normal_ : -normal_, step_.pathOf(wall, step_.movers[pair_.a].since).velocity});
    }

private:
    /// Decides between bouncing and settling. `pull` is the acceleration that presses the two together.
    Blend settled(Blend blend, double approach, double pull) const {
        if (!blend.bounces(kind_, approach, pull, step_.duration)) {
            blend.restitution = 0;
        }
        return blend;
    }

    /// A body that settles on something moves straight for the rest of the step, so it takes the
    /// gravity that it has still to gain at once.
    void foldGravity(Mover& mover) const {
        if (kind_ == ContactKind::Impact) {
            mover.velocity += mover.path.acceleration * (step_.duration - mover.since);
            mover.path.acceleration = {};
        }
    }

    /// Sets a free body off at its new velocity.
    Outcome launch(MoverIndex index, Vec2 normal, const Blend& blend) const {
        Mover& mover = step_.movers[index];
        const bool stops = mover.response == Response::Stop;
        if (stops) {
            mover.velocity = {};
            mover.path.acceleration = kind_ == ContactKind::Impact ? Vec2{} : mover.path.acceleration;
        }
        if (blend.restitution == 0) {
            step_.noteSupport(index, normal);
        } else if (!mover.held) {
            mover.path.acceleration = step_.gravityOn(mover);
        }
        if (!mover.held) {
            mover.path.velocity = mover.velocity;
        }
        if (stops) {
            return Outcome::Stop;
        }
        return blend.restitution > 0 ? Outcome::Bounce : Outcome::Slide;
    }

    void charge(MoverIndex index, int effort) const {
        Mover& mover = step_.movers[index];
        ++mover.revision;
        if (kind_ == ContactKind::Impact && !mover.held) {
            mover.effort = static_cast<std::uint8_t>(mover.effort + effort);
            if (mover.effort >= tuning::effortLimit) {
                step_.stopShort(index, trace::StopReason::ImpactLimit);
            }
        }
    }

    std::optional<Outcome> yieldTo(MoverIndex index, const Wall& wall) const {
        Mover& mover = step_.movers[index];
        const Outcome outcome = mover.isFree() ? hitWall(index, wall) : slideAlong(step_, index, wall);
        const bool isSqueezed = wall.velocity != Vec2{} || step_.lastWallOf(index).wall.velocity != Vec2{};
        if (mover.isFree() && outcome != Outcome::Bounce) {
            step_.leanOn(index, wall);
        } else if (!mover.walking) {
            step_.meetWall(index, wall);
        }
        charge(index, 1);
        if (mover.held && isSqueezed) {
            // Between closing walls each bounce is faster than the last, without end.
            mover.velocity = {};
        }
        return outcome;
    }

    Outcome hitWall(MoverIndex index, const Wall& wall) const {
        Mover& mover = step_.movers[index];
        const double pull = std::max(-dot(mover.path.acceleration, wall.normal), 0.0);
        const double approach = -dot(mover.velocity - wall.velocity, wall.normal);
        const Blend blend = settled(blendOf(step_, pair_), approach, pull);
        if (kind_ == ContactKind::Overlap && blend.restitution > 0 && approach > 0) {
            // Being pushed out lifts the body, which must not also keep the speed that it gained on the way
            // in.
            mover.velocity +=
                wall.normal * (approach - std::sqrt(std::max(approach * approach - 2 * pull * depth_, 0.0)));
        }
        if (blend.restitution == 0 && pull > 0) {
            foldGravity(mover);
        }
        mover.velocity += blend.velocityChange(mover.velocity - wall.velocity, wall.normal);
        if (const Wall* other = blend.restitution == 0 ? wallBehind(step_, index, mover.velocity) : nullptr) {
            const auto inCorner = velocityInCorner(wall, *other);
            foldGravity(mover);
            mover.velocity = inCorner.value_or(Vec2{});
            if (!inCorner && kind_ == ContactKind::Impact) {
                step_.stopShort(index, trace::StopReason::Pinned);
            }
        }
        return launch(index, wall.normal, blend);
    }

    /// Changes two free bodies' velocities by their masses. One that leans on a wall gives way only along it.
    /// False when neither can give way.
    bool shareOut(Vec2 change, const Blend& blend) const {
        Mover& a = step_.movers[pair_.a];
        Mover& b = step_.movers[pair_.b.index];
        if (!anyOf(a.leans, b.leans, a.held, b.held)) {
            const Vec2 impulse = change / (a.inverseMass + b.inverseMass);
            a.velocity += impulse * a.inverseMass;
            b.velocity -= impulse * b.inverseMass;
            return true;
        }
        const Leaning leanA = leaningOf(step_, pair_.a, normal_);
        const Leaning leanB = leaningOf(step_, pair_.b.index, -normal_);
        const double freedomA = dot(leanA.allowed(normal_), normal_);
        const double freedomB = dot(leanB.allowed(normal_), normal_);
        if (std::max(freedomA, freedomB) < tuning::leastWedge * tuning::leastWedge &&
            dot(change, normal_) > 0) {
            return false;
        }
        const Vec2 along = normal_ * dot(change, normal_);
        const Vec2 impulse = change == Vec2{}
                                 ? Vec2{}
                                 : along / (a.inverseMass * freedomA + b.inverseMass * freedomB) +
                                       (change - along) / (a.inverseMass + b.inverseMass);
        a.velocity += leanA.allowed(impulse) * a.inverseMass;
        b.velocity -= leanB.allowed(impulse) * b.inverseMass;

        const auto passOn = [&](MoverIndex index, Vec2 normal, double otherFreedom, Vec2 otherVelocity) {
            Mover& mover = step_.movers[index];
            if (blend.restitution == 0 && otherFreedom < 1 - tuning::inLine * tuning::inLine) {
                step_.leanOn(index, {normal, otherVelocity});
            } else if (const Wall& wall = step_.lastWallOf(index).wall; mover.leans) {
                mover.leans = dot(mover.velocity - wall.velocity, wall.normal) < tuning::slop;
            }
        };
        passOn(pair_.a, normal_, freedomB, b.velocity);
        passOn(pair_.b.index, -normal_, freedomA, a.velocity);
        return true;
    }

    std::optional<Outcome> exchange() const {
        Mover& a = step_.movers[pair_.a];
        Mover& b = step_.movers[pair_.b.index];
        const double pressing = std::max(-dot(a.path.acceleration - b.path.acceleration, normal_), 0.0);
        const Blend own = blendOf(step_, pair_);
        const double pull = own.pullBetweenBodies(step_, pressing);
        const Blend blend = settled(own, -dot(a.velocity - b.velocity, normal_), pull);
        if (blend.restitution == 0 && pressing > 0) {
            foldGravity(a);
            foldGravity(b);
        }
        const Vec2 change = blend.velocityChange(a.velocity - b.velocity, normal_);
        if (!shareOut(change, blend)) {
            for (const MoverIndex pinned : {pair_.a, pair_.b.index}) {
                step_.movers[pinned].velocity = {};
                step_.stopShort(pinned, trace::StopReason::Pinned);
                charge(pinned, 0);
            }
            return Outcome::Stop;
        }
        const Outcome outcome =
            std::max(launch(pair_.a, normal_, blend), launch(pair_.b.index, -normal_, blend));

        const int effort = blend.restitution == 0 ? tuning::clingEffort : 1;
        charge(pair_.a, effort);
        charge(pair_.b.index, effort);
        if (a.held != b.held && dot(a.path.velocity - b.path.velocity, normal_) < 0) {
            step_.stopShort(a.held ? pair_.b.index : pair_.a, trace::StopReason::Blocked);
        }
        for (Mover* jammed : {&a, &b}) {
            // Or it would gather speed from gravity, step after step, without ever moving.
            if (jammed->held && blend.restitution < 1 && pull > 0) {
                jammed->velocity = {};
            }
        }
        return change == Vec2{} && kind_ == ContactKind::Impact ? std::nullopt : std::optional(outcome);
    }

    /// Characters cannot push each other, so each gives up its own way into the other.
    std::optional<Outcome> blockEachOther() const {
        for (const auto& [index, normal] : {std::pair{pair_.a, normal_}, {pair_.b.index, -normal_}}) {
            yieldTo(index, {normal, {}});
        }
        return Outcome::Slide;
    }

    Step& step_;
    Pair pair_;
    Vec2 normal_;
    double depth_;
    ContactKind kind_;
};

} // namespace

Yielding whoYields(const Step& step, Pair pair, Vec2 normal) {
    if (!step.isBody(pair.b)) {
        return {true, false};
    }
    const Mover& a = step.movers[pair.a];
    const Mover& b = step.movers[pair.b.index];
    if (a.isFree() && b.isFree()) {
        // A stuck body has no inverse mass.
        return {a.inverseMass > 0, b.inverseMass > 0};
    }
    if (a.held || b.held) {
        return {!a.held, !b.held};
    }
    if (standsOn(a, normal) || standsOn(b, -normal)) {
        return {normal.z > 0, normal.z < 0};
    }
    // A character cannot push a body through what that leans on.
    if (step.isBackedInLine(pair, normal)) {
        return {!a.isFree(), !b.isFree()};
    }
    return {!b.isFree(), !a.isFree()};
}

void respond(Step& step, const Meeting& meeting, ContactKind kind) {
    const auto [a, b] = meeting.pair;
    const trace::Pose beforeA = step.poseOf(Other::mover(a));
    const trace::Pose beforeB = step.poseOf(b);
    if (kind == ContactKind::Overlap) {
        pushApart(step, meeting);
    }
    if (const auto outcome = Responder(step, meeting, kind).respond()) {
        step.addContact(meeting, kind, step.movers[a].since, *outcome, beforeA, beforeB);
    }
}

void pushApart(Step& step, const Meeting& meeting) {
    const auto [a, b] = meeting.pair;
    const Vec2 normal = meeting.separation.normal;
    const auto [yieldsA, yieldsB] = whoYields(step, meeting.pair, normal);
    double shareOfA = yieldsA ? 1 : 0;
    if (yieldsA && yieldsB) {
        const double total = step.movers[a].inverseMass + step.movers[b.index].inverseMass;
        shareOfA = total > 0 ? step.movers[a].inverseMass / total : 0.5;
    }
    const auto push = [&](Mover& mover, Vec2 along, double share) {
        // A character rises straight out of a slope, or it would creep down it.
        const Vec2 way = standsOn(mover, along) ? Vec2{0, 1 / along.z} : along;
        mover.path.start += way * (-meeting.separation.gap * share);
    };
    push(step.movers[a], normal, shareOfA);
    if (yieldsB) {
        push(step.movers[b.index], -normal, 1 - shareOfA);
    }
}

std::optional<Vec2> velocityInCorner(const Wall& one, const Wall& other) {
    const double alongOne = dot(one.velocity, one.normal);
    const double alongOther = dot(other.velocity, other.normal);
    if (alongOne == 0 && alongOther == 0) {
        return Vec2{};
    }

    const double sine = cross(one.normal, other.normal);
    if (std::abs(sine) < tuning::leastWedge) {
        return std::nullopt;
    }
    return (perpendicular(one.normal) * alongOther - perpendicular(other.normal) * alongOne) / sine;
}

const Wall* wallBehind(const Step& step, MoverIndex mover, Vec2 velocity) {
    const auto& [wall, time] = step.lastWallOf(mover);
    const Mover& moving = step.movers[mover];
    const bool isStillThere = moving.walking || (moving.since - time) * length(velocity) <= 10 * tuning::slop;
    constexpr double rounding = 1e-9;
    return time >= 0 && isStillThere && dot(velocity - wall.velocity, wall.normal) < -rounding ? &wall
                                                                                               : nullptr;
}

} // namespace carom
