#include "core/sim/step/response.h"

#include "core/sim/step/blend.h"
#include "core/sim/step/character.h"

namespace carom {
namespace {

using trace::Outcome;

/// The change in relative velocity that a contact makes, by Newton's and Coulomb's laws.
Vec2 velocityChange(Vec2 relative, Vec2 normal, const Blend& blend) {
    const double along = (1 + blend.restitution) * std::max(-dot(relative, normal), 0.0);
    const Vec2 tangent = perpendicular(normal);
    const double grip = blend.friction * along;
    return normal * along + tangent * std::clamp(-dot(relative, tangent), -grip, grip);
}

/// One contact's response, seen from whichever side gives way.
class Responder {
public:
    Responder(Step& step, const Meeting& meeting, ContactKind kind)
        : step_(step), pair_(meeting.pair), normal_(meeting.separation.normal), kind_(kind) {}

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
    Blend blendFor(double approach, double pull) const {
        Blend blend = blendOf(step_, pair_);
        // An overlap is found after the move, when a resting body has gained a step's worth of speed.
        const bool wasResting = kind_ == ContactKind::Overlap && approach <= 1.001 * pull * step_.duration;
        if (wasResting || blend.settles(approach, pull, step_.duration)) {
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
        if (!mover.walking) {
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
        const Blend blend = blendFor(-dot(mover.velocity - wall.velocity, wall.normal), pull);
        if (blend.restitution == 0 && pull > 0) {
            foldGravity(mover);
        }
        mover.velocity += velocityChange(mover.velocity - wall.velocity, wall.normal, blend);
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

    std::optional<Outcome> exchange() const {
        Mover& a = step_.movers[pair_.a];
        Mover& b = step_.movers[pair_.b.index];
        const double pressing = std::max(-dot(a.path.acceleration - b.path.acceleration, normal_), 0.0);
        // Gravity presses a heap together even where neighbours fall alike.
        const double pull =
            blendOf(step_, pair_).restitution < 1 ? length(step_.world->settings().gravity) : pressing;
        const Blend blend = blendFor(-dot(a.velocity - b.velocity, normal_), pull);
        if (blend.restitution == 0 && pressing > 0) {
            foldGravity(a);
            foldGravity(b);
        }
        const Vec2 change = velocityChange(a.velocity - b.velocity, normal_, blend);
        const double shareOfA = a.inverseMass / (a.inverseMass + b.inverseMass);
        a.velocity += change * shareOfA;
        b.velocity -= change * (1 - shareOfA);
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
        step.addContact(meeting.pair, step.contactOf(meeting, kind, step.movers[a].since), *outcome, beforeA,
                        beforeB);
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
    // A narrower wedge than this would shoot the body out at many times the walls' speed.
    constexpr double leastSine = 0.2;
    const double sine = cross(one.normal, other.normal);
    if (std::abs(sine) < leastSine) {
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
