#include "core/sim/step/response.h"

#include "core/sim/step/contact_material.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

using trace::Outcome;

enum class Bounce { AsSurfaces, Never };

/// How a free body may move under a push.
struct Leaning {
    /// Of the wall that the push presses it against; zero when there is none.
    Vec2 normal;
    /// It is pinned where it is.
    bool isFast = false;

    Vec2 allowed(Vec2 push) const { return isFast ? Vec2{} : push - normal * dot(push, normal); }
};

Leaning leaningOf(const Step& step, MoverIndex body, Vec2 push) {
    const Wall* wall = step.walls.backingOf(body, push);
    return {wall ? wall->normal : Vec2{},
            step.movers.load(body).held && step.movers.load(body).velocity == Vec2{}};
}

/// Which sides of a contact give way. A side that does not is a wall to the other.
struct Yielding {
    bool a = false;
    bool b = false;
};

Yielding whoYields(const Step& step, Pair pair, Vec2 normal) {
    if (!step.movers.isBody(pair.b)) {
        return {true, false};
    }
    const Mover& a = step.movers.load(pair.a);
    const Mover& b = step.movers.load(pair.b.index);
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
    const auto rides = [&](const Mover& rider, MoverIndex index, MoverIndex other) {
        return rider.walking && step.characterStateOf(index).carrier == other;
    };
    if (const bool ridesA = rides(a, pair.a, pair.b.index); ridesA || rides(b, pair.b.index, pair.a)) {
        return {ridesA, !ridesA};
    }
    // A character cannot push a body through what that leans on.
    if (step.walls.isBackedInLine(pair, normal)) {
        return {!a.isFree(), !b.isFree()};
    }
    return {!b.isFree(), !a.isFree()};
}

/// The wall that a free body ran into at this very place, if `velocity` would take it back into it.
const Wall* wallBehind(const Step& step, MoverIndex body, Vec2 velocity) {
    const auto& [wall, time] = step.walls.lastHitOf(body);
    const bool isStillThere = (step.movers.load(body).since - time) * length(velocity) <= 10 * tuning::slop;
    return time >= 0 && isStillThere && dot(velocity - wall.velocity, wall.normal) < -tuning::speedSlop
               ? &wall
               : nullptr;
}

/// A wall that closes in on the other is left to push the body in an impact of its own.
Vec2 velocityInCorner(const Wall& one, const Wall& other, Vec2 velocity) {
    if (one.velocity == other.velocity) {
        return one.velocity;
    }
    const std::array planes{velocitiesClearOf(slowedTo(one, 0)), velocitiesClearOf(slowedTo(other, 0))};
    return nearestWithin(planes, velocity, tuning::speedSlop).value_or(Vec2{});
}

/// Whether a body that leaves a wall at this velocity will soon rebound from something opposite.
bool isPinched(Step& step, MoverIndex body, ColliderRef wall, Vec2 normal, Vec2 velocity) {
    const Mover& mover = step.movers.load(body);
    const Trajectory path{mover.path.start, velocity, step.movers.gravityOn(mover)};
    Scratch<ColliderRef> solids;
    step.broadPhase.findSolids(body, mover.boundsOver(path.bounds(tuning::pinchTime)), solids);
    return std::ranges::any_of(solids, [&](ColliderRef solid) {
        const Trajectory still{step.movers.pathOf(solid, mover.since).start, {}};
        const auto hit = step.untraced([&] {
            return solid == wall ? std::nullopt
                                 : timeOfImpact(step, {body, solid}, path, still, tuning::pinchTime, 0);
        });
        return hit && dot(hit->manifold.separation.normal, normal) < -tuning::topSide;
    });
}

/// One contact's response, seen from whichever side gives way.
class Responder {
public:
    Responder(Step& step, Drivers& drivers, const Manifold& manifold, ContactKind kind)
        : step_(step), drivers_(drivers), manifold_(manifold), pair_(manifold.pair),
          normal_(manifold.separation.normal), depth_(-manifold.separation.gap), kind_(kind) {}

    /// Returns nothing when the two turn out not to be closing.
    std::optional<Outcome> respond() {
        const Mover& a = step_.movers.load(pair_.a);
        const Mover* b = pair_.b.isFixed ? nullptr : &step_.movers.load(pair_.b.index);
        const bool isFreeB = b != nullptr && b->isFree();
        if (kind_ == ContactKind::Impact && !a.isFree()) {
            return isFreeB ? meetDriver(pair_.b.index, pair_.a, -normal_) : stopCharacter();
        }
        if (kind_ == ContactKind::Impact && b != nullptr) {
            if (!isFreeB) {
                return meetDriver(pair_.a, pair_.b.index, normal_);
            }
            if (std::min(a.driver, b->driver) != noMover && passPushOn()) {
                return Outcome::Slide;
            }
        }
        const auto [yieldsA, yieldsB] = whoYields(step_, pair_, normal_);
        if (yieldsA && yieldsB) {
            return a.isFree() ? exchange() : blockEachOther();
        }
        const ColliderRef wall = yieldsA ? pair_.b : ColliderRef::mover(pair_.a);
        if (wall.isFixed && a.driver != noMover) {
            step_.walls.noteBarrier(pair_.a, {normal_, {}});
        }
        return yieldTo(yieldsA ? pair_.a : pair_.b.index,
                       {yieldsA ? normal_ : -normal_, step_.movers.pathOf(wall, a.since).velocity});
    }

    /// Empty if no material played a part.
    const std::optional<ContactMaterial>& materialUsed() const { return materialUsed_; }

private:
    double now() const { return step_.movers.load(pair_.a).since; }

    bool isClosing() const {
        const Vec2 relative =
            step_.movers.load(pair_.a).path.velocity - step_.movers.pathOf(pair_.b, now()).velocity;
        return dot(relative, normal_) < -tuning::speedSlop;
    }

    /// A character against anything but a free body.
    Outcome stopCharacter() const {
        const auto drive = [&](MoverIndex driver) {
            drivers_.push(step_, driver, now(), PushSearch::Depth::Impact, manifold_);
        };
        drive(pair_.a);
        if (!pair_.b.isFixed && isClosing()) {
            drive(pair_.b.index);
        }
        charge(pair_.a, 1);
        if (step_.movers.isBody(pair_.b)) {
            charge(pair_.b.index, 1);
        }
        return step_.movers.load(pair_.a).path.velocity == Vec2{} ? Outcome::Stop : Outcome::Slide;
    }

    /// A free body against a platform or a character. `normal` points at the body.
    Outcome meetDriver(MoverIndex index, MoverIndex driver, Vec2 normal) const {
        const Mover& body = step_.movers.load(index);
        const auto wall = [&] { return Wall{normal, step_.movers.load(driver).path.velocity}; };
        const bool isCharacter = driver < step_.movers.bodyCount();
        // Up to this speed the driver only stands in the body's way. A faster one pushes.
        const double passive =
            isCharacter ? std::min(dot(step_.characterStateOf(driver).base, normal), 0.0) : 0;
        if (dot(wall().velocity, normal) <= passive + tuning::speedSlop && !body.held) {
            return yieldTo(index, wall());
        }
        const Vec2 was = wall().velocity;
        std::optional<Outcome> outcome;
        // One that rattles between the driver and another body is pushed instead.
        if (!body.held && body.effort < tuning::clingEffort &&
            materialAgainst(body, wall()).restitution > 0) {
            drivers_.plan(step_, driver, now(), &manifold_);
            outcome = bounceOff(index, driver, wall());
        }
        if (!outcome) {
            outcome = body.held ? Outcome::Stop : yieldTo(index, slowedTo(wall(), passive), Bounce::Never);
            drivers_.push(step_, driver, now(), PushSearch::Depth::Impact, manifold_);
        }
        if (isCharacter && (wall().velocity != was || body.held)) {
            charge(driver, 1);
        }
        if (body.held && isClosing()) {
            drivers_.stop(step_, driver, now(), manifold_);
        }
        return *outcome;
    }

    /// Between closing walls each bounce would be faster than the last, so a pinched body gains only what a
    /// push could give it. Returns nothing when that is too little for a bounce.
    std::optional<Outcome> bounceOff(MoverIndex index, MoverIndex driver, const Wall& wall) const {
        Mover& body = step_.movers.load(index);
        const ContactMaterial material = materialAgainst(body, wall);
        const Vec2 after =
            body.velocity + material.velocityChange(body.velocity - wall.velocity, wall.normal);
        const double top = std::max(length(body.velocity), tuning::pushGain * length(wall.velocity));
        if (length(after) <= top ||
            !isPinched(step_, index, ColliderRef::mover(driver), wall.normal, after)) {
            return material.restitution > 0 ? std::optional(yieldTo(index, wall)) : std::nullopt;
        }
        const Vec2 limited = after * (top / length(after));
        if (dot(limited - wall.velocity, wall.normal) <= 0) {
            return std::nullopt;
        }
        body.velocity = limited;
        const Outcome outcome = launch(index, wall.normal, material);
        step_.walls.noteHit(index, wall);
        charge(index, 1);
        return outcome;
    }

    /// Two free bodies, of which one is being pushed. Returns whether the push has parted them.
    bool passPushOn() const {
        const Mover& a = step_.movers.load(pair_.a);
        const Mover& b = step_.movers.load(pair_.b.index);
        const double approach = -dot(a.velocity - b.velocity, normal_);
        const bool rattles = std::max(a.effort, b.effort) >= tuning::clingEffort;
        if (flowsAroundPush(step_.movers, pair_) || !isClosing() ||
            (!rattles && settled(materialOf(step_.movers, pair_), approach, step_.gravity).restitution > 0)) {
            return false;
        }
        for (const MoverIndex driver : {a.driver, b.driver}) {
            if (driver != noMover && isClosing()) {
                drivers_.push(step_, driver, now(), PushSearch::Depth::Everything, manifold_);
            }
        }
        if (isClosing()) {
            return false;
        }
        charge(pair_.a, 1);
        charge(pair_.b.index, 1);
        return true;
    }

    ContactMaterial materialAgainst(const Mover& mover, const Wall& wall) const {
        return settled(materialOf(step_.movers, pair_), -dot(mover.velocity - wall.velocity, wall.normal),
                       std::max(-dot(mover.path.acceleration, wall.normal), 0.0));
    }

    /// Decides between bouncing and settling. `pull` is the acceleration that presses the two together.
    ContactMaterial settled(ContactMaterial material, double approach, double pull) const {
        if (!material.bounces(kind_, approach, pull, step_.duration)) {
            material.restitution = 0;
        }
        return material;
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
    Outcome launch(MoverIndex index, Vec2 normal, const ContactMaterial& material) const {
        Mover& mover = step_.movers.load(index);
        materialUsed_ = material;
        const bool stops = mover.response == Response::Stop;
        if (stops) {
            mover.velocity = {};
            mover.path.acceleration = kind_ == ContactKind::Impact ? Vec2{} : mover.path.acceleration;
        }
        if (material.restitution == 0) {
            step_.noteSupport(index, normal);
        } else if (!mover.held) {
            mover.path.acceleration = step_.movers.gravityOn(mover);
        }
        if (!mover.held) {
            mover.path.velocity = mover.velocity;
        }
        if (stops) {
            return Outcome::Stop;
        }
        return material.restitution > 0 ? Outcome::Bounce : Outcome::Slide;
    }

    void charge(MoverIndex index, int effort) const {
        Mover& mover = step_.movers.load(index);
        ++mover.revision;
        if (kind_ == ContactKind::Impact && !mover.held) {
            mover.effort = static_cast<std::uint8_t>(mover.effort + effort);
            if (mover.effort >= tuning::effortLimit) {
                step_.stopShort(index, trace::StopReason::ImpactLimit);
            }
        }
    }

    Outcome yieldTo(MoverIndex index, const Wall& wall, Bounce bounce = Bounce::AsSurfaces) const {
        Mover& mover = step_.movers.load(index);
        if (!mover.isFree()) {
            return slideOut(index, wall);
        }
        const Outcome outcome = hitWall(index, wall, bounce);
        const bool isSqueezed =
            wall.velocity != Vec2{} || step_.walls.lastHitOf(index).wall.velocity != Vec2{};
        if (outcome != Outcome::Bounce) {
            step_.walls.leanOn(index, wall);
        } else {
            step_.walls.noteHit(index, wall);
        }
        charge(index, 1);
        if (mover.held && isSqueezed) {
            mover.velocity = {};
        }
        return outcome;
    }

    /// A character that a discrete mode has pushed out of something.
    Outcome slideOut(MoverIndex character, const Wall& wall) const {
        const Mover& mover = step_.movers.load(character);
        if (dot(mover.path.velocity - wall.velocity, wall.normal) >= 0) {
            return Outcome::Slide;
        }
        VelocityLimits limits({}, limits::speed);
        limits.add(step_.movers.isBody(pair_.b) ? slowedTo(wall, 0) : wall);
        const Slide slide = findSlide(step_, character, limits).value_or(Slide{.isCornered = true});
        takeSlide(step_, character, slide);
        if (step_.motion == Motion::SplitAxis) {
            step_.moveOf(character).wanted = slide.velocity;
        }
        return slide.isCornered ? Outcome::Stop : Outcome::Slide;
    }

    Outcome hitWall(MoverIndex index, const Wall& wall, Bounce bounce) const {
        Mover& mover = step_.movers.load(index);
        const double pull = std::max(-dot(mover.path.acceleration, wall.normal), 0.0);
        const double approach = -dot(mover.velocity - wall.velocity, wall.normal);
        ContactMaterial material = settled(materialOf(step_.movers, pair_), approach, pull);
        material.restitution = bounce == Bounce::Never ? 0 : material.restitution;
        if (kind_ == ContactKind::Overlap && material.restitution > 0 && approach > 0) {
            // Being pushed out lifts the body, which must not also keep the speed that it gained on the way
            // in.
            mover.velocity +=
                wall.normal * (approach - std::sqrt(std::max(approach * approach - 2 * pull * depth_, 0.0)));
        }
        if (material.restitution == 0 && pull > 0) {
            foldGravity(mover);
        }
        mover.velocity += material.velocityChange(mover.velocity - wall.velocity, wall.normal);
        if (const Wall* other =
                material.restitution == 0 ? wallBehind(step_, index, mover.velocity) : nullptr) {
            foldGravity(mover);
            mover.velocity = velocityInCorner(wall, *other, mover.velocity);
        }
        return launch(index, wall.normal, material);
    }

    /// Changes two free bodies' velocities by their masses. One that leans on a wall gives way only along it.
    /// False when neither can give way.
    bool shareOut(Vec2 change, const ContactMaterial& material) const {
        Mover& a = step_.movers.load(pair_.a);
        Mover& b = step_.movers.load(pair_.b.index);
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
        Vec2 changeA = leanA.allowed(impulse) * a.inverseMass;
        Vec2 changeB = -leanB.allowed(impulse) * b.inverseMass;
        // A wedge would shoot a light body out. It gains no more than from a free hit, and the other gives
        // way.
        const double most = 2 * length(a.velocity - b.velocity);
        const auto limitWedge = [&](Vec2& own, Vec2& other, const Leaning& otherLean, double otherFreedom) {
            if (length(own) > most && otherFreedom >= tuning::leastWedge * tuning::leastWedge) {
                const Vec2 excess = own * (1 - most / length(own));
                own -= excess;
                other -= otherLean.allowed(normal_) * (dot(excess, normal_) / otherFreedom);
            }
        };
        if (freedomA < freedomB) {
            limitWedge(changeA, changeB, leanB, freedomB);
        } else {
            limitWedge(changeB, changeA, leanA, freedomA);
        }
        a.velocity += changeA;
        b.velocity += changeB;

        const auto passOn = [&](MoverIndex index, Vec2 normal, double otherFreedom, Vec2 otherVelocity) {
            Mover& mover = step_.movers.load(index);
            if (material.restitution == 0 && otherFreedom < 1 - tuning::inLine * tuning::inLine) {
                step_.walls.leanOn(index, {normal, otherVelocity});
            } else if (const Wall& wall = step_.walls.lastHitOf(index).wall; mover.leans) {
                mover.leans = dot(mover.velocity - wall.velocity, wall.normal) < tuning::slop;
            }
        };
        passOn(pair_.a, normal_, freedomB, b.velocity);
        passOn(pair_.b.index, -normal_, freedomA, a.velocity);
        return true;
    }

    std::optional<Outcome> exchange() const {
        Mover& a = step_.movers.load(pair_.a);
        Mover& b = step_.movers.load(pair_.b.index);
        const double pressing = std::max(-dot(a.path.acceleration - b.path.acceleration, normal_), 0.0);
        const ContactMaterial own = materialOf(step_.movers, pair_);
        const double pull = own.pullBetweenBodies(step_, pressing);
        const ContactMaterial material = settled(own, -dot(a.velocity - b.velocity, normal_), pull);
        if (material.restitution == 0 && pressing > 0) {
            foldGravity(a);
            foldGravity(b);
        }
        const Vec2 change = material.velocityChange(a.velocity - b.velocity, normal_);
        if (!shareOut(change, material)) {
            for (const MoverIndex pinned : {pair_.a, pair_.b.index}) {
                step_.movers.load(pinned).velocity = {};
                step_.stopShort(pinned, trace::StopReason::Pinned);
                charge(pinned, 0);
            }
            return Outcome::Stop;
        }
        const Outcome outcome =
            std::max(launch(pair_.a, normal_, material), launch(pair_.b.index, -normal_, material));

        const int effort = material.restitution == 0 ? tuning::clingEffort : 1;
        charge(pair_.a, effort);
        charge(pair_.b.index, effort);
        if (a.held != b.held && dot(a.path.velocity - b.path.velocity, normal_) < 0) {
            step_.stopShort(a.held ? pair_.b.index : pair_.a, trace::StopReason::Blocked);
        }
        for (Mover* jammed : {&a, &b}) {
            // A jammed body must stop, or it would gather speed from gravity in every step without moving.
            if (jammed->held && material.restitution < 1 && pull > 0) {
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
    Drivers& drivers_;
    const Manifold& manifold_;
    Pair pair_;
    Vec2 normal_;
    double depth_;
    ContactKind kind_;
    mutable std::optional<ContactMaterial> materialUsed_;
};

} // namespace

void respond(Step& step, Drivers& drivers, const Manifold& manifold, ContactKind kind) {
    const auto [a, b] = manifold.pair;
    const trace::Pose beforeA = step.movers.poseOf(ColliderRef::mover(a));
    const trace::Pose beforeB = step.movers.poseOf(b);
    if (kind == ContactKind::Overlap) {
        pushApart(step, manifold);
    }
    Responder responder(step, drivers, manifold, kind);
    if (const auto outcome = responder.respond()) {
        step.addContact(manifold, kind, step.movers.load(a).since, *outcome, beforeA, beforeB);
        if (step.trace && responder.materialUsed()) {
            traceMaterial(step, manifold.pair, *responder.materialUsed());
        }
    }
}

void pushApart(Step& step, const Manifold& manifold) {
    const auto [a, b] = manifold.pair;
    const Vec2 normal = manifold.separation.normal;
    const auto [yieldsA, yieldsB] = whoYields(step, manifold.pair, normal);
    double shareOfA = yieldsA ? 1 : 0;
    if (yieldsA && yieldsB) {
        // Of two characters, the one that walked in goes back.
        const auto weightOf = [](const Mover& mover, Vec2 out) {
            return mover.isFree() ? mover.inverseMass : std::max(-dot(mover.path.velocity, out), 0.0);
        };
        const double ofA = weightOf(step.movers.load(a), normal);
        const double total = ofA + weightOf(step.movers.load(b.index), -normal);
        shareOfA = total > 0 ? ofA / total : 0.5;
    }
    const auto push = [&](Mover& mover, Vec2 along, double share) {
        // A character rises straight out of a slope, or it would creep down it.
        const Vec2 way = standsOn(mover, along) ? Vec2{0, 1 / along.z} : along;
        mover.path.start += way * (-manifold.separation.gap * share);
    };
    push(step.movers.load(a), normal, shareOfA);
    if (yieldsB) {
        push(step.movers.load(b.index), -normal, 1 - shareOfA);
    }
}

} // namespace carom
