#include "core/sim/step/solver/resting_contacts.h"

#include "core/sim/step/contact_material.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

constexpr std::uint32_t noSolverBody = ~std::uint32_t{0};

/// A few contacts are cheap to solve exactly. Many get fewer iterations, and rely on the warm start.
int passesFor(std::size_t constraints) {
    return static_cast<int>(std::clamp<std::size_t>(20'000 / (constraints + 1), 16, 100));
}

/// A character drags a body on its head no faster than it or its carrier moves alone. At their sum, that body
/// could push the carrier ever faster.
Vec2 motionOf(const Step& step, MoverIndex index) {
    const Mover& mover = step.movers.load(index);
    Vec2 motion = mover.path.velocityAt(step.duration);
    if (mover.drive == Drive::Character) {
        if (const CharacterState& characterState = step.characterStateOf(index);
            characterState.bodyCarry != 0) {
            const double most = std::max(std::abs(characterState.bodyCarry), mover.body->controller.speed);
            motion.x = std::clamp(motion.x, characterState.base.x - most, characterState.base.x + most);
        }
    }
    return motion;
}

} // namespace

void RestingContacts::solve(Step& step, std::span<const Manifold> manifolds) {
    makeSolverBodies(step, manifolds);
    makeConstraints(step, manifolds);
    solveVelocities(step);
    storeWarmStart(step);
    findBackings(step);
    makeCorrections(step, manifolds);
    solvePositions(step);
    setPaths(step);
    reportContacts(step);
}

void RestingContacts::makeSolverBodies(const Step& step, std::span<const Manifold> manifolds) {
    for (const MoverIndex mover : movers_) {
        solverIndexes_[mover] = noSolverBody;
    }
    solverIndexes_.resize(step.movers.size(), noSolverBody);
    movers_.clear();
    velocities_.clear();
    standings_.clear();
    const auto add = [&](MoverIndex mover, bool isCrowded) {
        if (solverIndexes_[mover] == noSolverBody) {
            solverIndexes_[mover] = static_cast<std::uint32_t>(movers_.size());
            movers_.push_back(mover);
            const Mover& added = step.movers.load(mover);
            velocities_.push_back({motionOf(step, mover), added.inverseMass});
            standings_.push_back({.pull = step.movers.pullOn(added),
                                  .halfThickness = added.halfThickness(),
                                  .friction = added.surface->friction,
                                  .isLoose = added.piled && added.isFree() &&
                                             added.response == Response::Bounce && added.driver == noMover &&
                                             added.surface->restitution < 1,
                                  .isFree = added.isFree(),
                                  .isSettled = added.settledFrames == tuning::framesToSettle});
        }
        standings_[solverIndexes_[mover]].crowded |= isCrowded;
    };
    for (const Manifold& manifold : manifolds) {
        add(manifold.pair.a, step.movers.isBody(manifold.pair.b));
        if (!manifold.pair.b.isFixed) {
            add(manifold.pair.b.index, step.movers.isBody(manifold.pair.b));
        }
    }
    velocities_.emplace_back();
    standings_.emplace_back();
}

solver::ContactConstraint
RestingContacts::constraintFor(const Manifold& manifold,
                               std::span<const solver::SolverBody> solverBodies) const {
    const std::uint32_t a = solverIndexes_[manifold.pair.a];
    const std::uint32_t b = solverIndexOf(manifold.pair.b);
    const double inverseMass = solverBodies[a].inverseMass + solverBodies[b].inverseMass;
    return {a, b, manifold.separation.normal, inverseMass > 0 ? 1 / inverseMass : 0};
}

bool RestingContacts::rests(const Step& step, const Manifold& manifold, bool isWarmStarted) const {
    const auto [a, b] = manifold.pair;
    const Separation& found = manifold.separation;
    const bool isCrowded = standings_[solverIndexes_[a]].crowded;
    const double approach =
        -dot(step.movers.load(a).path.relativeTo(step.movers.pathOf(b, 0)).velocity, found.normal);
    // Across a gap, a first or fast approach is left to the sweep, which finds its exact moment.
    if (found.gap > tuning::touchGap && !flowsAroundPush(step.movers, manifold.pair)) {
        // So is a push, which must find out whether its way is blocked.
        const bool isPushed = step.movers.load(a).driver != noMover ||
                              (!b.isFixed && step.movers.load(b.index).driver != noMover);
        const bool isFast = approach * step.duration > tuning::skin * scaleOf(step.movers, manifold.pair);
        const bool isNew = !isWarmStarted && (!isCrowded || isFast) && !step.movers.isInPile(manifold.pair);
        if ((isPushed && approach > tuning::speedSlop) || isNew) {
            return false;
        }
    }
    const ContactMaterial material = materialOf(step.movers, manifold.pair);
    const double pull = isCrowded ? step.gravity : -dot(step.movers.load(a).path.acceleration, found.normal);
    return material.settles(material.restitution < 1 ? std::max(approach, 0.0) : std::abs(approach), pull,
                            step.duration);
}

void RestingContacts::makeConstraints(const Step& step, std::span<const Manifold> manifolds) {
    constraints_.clear();
    constraintManifolds_.clear();
    auto load = step.state->warmStart.begin();
    const auto endOfWarmStart = step.state->warmStart.end();
    for (const Manifold& manifold : manifolds) {
        load = std::find_if(load, endOfWarmStart,
                            [&](const WarmStartImpulse& old) { return old.key >= manifold.key(); });
        const bool isWarmStarted = load != endOfWarmStart && load->key == manifold.key();
        solver::ContactConstraint constraint = constraintFor(manifold, velocities_);
        const Standing& a = standings_[constraint.a];
        const Standing& b = standings_[constraint.b];
        const bool areLoose = allOf(a.isLoose, b.isLoose);
        if (constraint.mass == 0 || (!areLoose && !rests(step, manifold, isWarmStarted))) {
            continue;
        }
        constraint.bias =
            manifold.separation.gap > tuning::slop ? -manifold.separation.gap / step.duration : 0;
        constraint.friction =
            areLoose ? std::min(a.friction, b.friction) : materialOf(step.movers, manifold.pair).friction;
        if (step.movers.isBody(manifold.pair.b) && !allOf(a.isFree, b.isFree)) {
            easeOffCharacter(step, manifold.pair, constraint);
        }
        if (isWarmStarted) {
            constraint.impulse = {load->normal, load->tangent};
        }
        constraints_.push_back(constraint);
        constraintManifolds_.push_back(&manifold);
    }
}

/// A character bears loads here, but pushes by impacts, which limit the speed that it gives.
void RestingContacts::easeOffCharacter(const Step& step, Pair pair,
                                       solver::ContactConstraint& constraint) const {
    for (const auto& [mover, outward] :
         {std::pair{pair.a, -constraint.normal}, {pair.b.index, constraint.normal}}) {
        if (step.movers.load(mover).drive == Drive::Character) {
            const Vec2 own = velocities_[solverIndexes_[mover]].motion - step.characterStateOf(mover).base;
            constraint.bias -= std::max(dot(own, outward), 0.0);
            const bool isOnHead =
                -dot(outward, step.world->settings().gravity) > tuning::topSide * step.gravity;
            constraint.friction = isOnHead ? constraint.friction : 0;
        }
    }
}

void RestingContacts::solveVelocities(const Step& step) {
    islands_.find(velocities_, constraints_);
    const bool hasDrivers = !step.world->platforms().empty() || !step.state->characters.empty();
    for (const solver::Islands::Island& island : islands_.all()) {
        if (island.constraints == 0) {
            continue;
        }
        const solver::IslandMembers members = islands_.membersOf(island);
        if (island.bodies < tuning::pileSize) {
            solver::trimWarmStart(velocities_, constraints_, members);
        } else if (island.anchored && step.gravity > 0 &&
                   std::ranges::all_of(members.constraints, [this](std::uint32_t index) {
                       return constraints_[index].impulse.normal == 0;
                   })) {
            startCold(step, island);
        }
        solver::solve(velocities_, constraints_, members, passesFor(island.constraints), lanes_);
        if (hasDrivers) {
            limitPushedSpeeds(step, members);
        }
    }
}

void RestingContacts::startCold(const Step& step, const solver::Islands::Island& island) {
    const Vec2 up = step.world->settings().gravity / -step.gravity;
    Scratch<solver::Tier> tiers;
    for (const std::uint32_t index : islands_.membersOf(island).constraints) {
        const solver::ContactConstraint& constraint = constraints_[index];
        const double upward = dot(constraint.normal, up);
        const auto [upper, lower] =
            upward > 0 ? std::pair(constraint.a, constraint.b) : std::pair(constraint.b, constraint.a);
        if (std::abs(upward) > tuning::inLine && constraint.bias == 0 && velocities_[upper].inverseMass > 0) {
            tiers.push_back({dot(constraintManifolds_[index]->separation.point, up), index, upper, lower});
        }
    }
    coldStart_.guess(velocities_, constraints_, tiers, up);
}

/// Nothing slows a driver here, so a body that it wedges or drags against a wall could get any speed.
void RestingContacts::limitPushedSpeeds(const Step& step, solver::IslandMembers island) {
    double top = 0;
    for (const std::uint32_t index : island.constraints) {
        for (const std::uint32_t slot : {constraints_[index].a, constraints_[index].b}) {
            if (velocities_[slot].inverseMass == 0) {
                // A character only drags here. Its pushes are impacts.
                const bool isPlatform = slot < movers_.size() && movers_[slot] >= step.movers.bodyCount();
                top = std::max(top, (isPlatform ? tuning::pushGain : 1) * length(velocities_[slot].motion));
            }
        }
    }
    if (top == 0) {
        return;
    }
    for (const std::uint32_t slot : island.bodies) {
        top = std::max(top, length(motionOf(step, movers_[slot])));
    }
    for (const std::uint32_t slot : island.bodies) {
        if (const double speed = length(velocities_[slot].motion); speed > top) {
            velocities_[slot].motion = velocities_[slot].motion * (top / speed);
        }
    }
}

void RestingContacts::storeWarmStart(Step& step) {
    step.state->warmStart.clear();
    before_.clear();
    contacts_.clear();
    backings_.clear();
    for (std::uint32_t i = 0; i < constraints_.size(); ++i) {
        const solver::ContactConstraint& constraint = constraints_[i];
        if (constraint.impulse.normal <= constraint.mass * solver::stillness) {
            continue;
        }
        const Manifold& manifold = *constraintManifolds_[i];
        noteContact(step, manifold);
        // Sets each field alone, because copying a whole one through the stack is far slower.
        WarmStartImpulse& load = step.state->warmStart.emplace_back();
        load.key.mover = manifold.pair.a;
        load.key.otherIsFixed = manifold.pair.b.isFixed;
        load.key.other = manifold.pair.b.index;
        load.key.part = manifold.part;
        load.normal = constraint.impulse.normal;
        load.tangent = constraint.impulse.tangent;

        Standing& a = standings_[constraint.a];
        Standing& b = standings_[constraint.b];
        a.supported = b.supported = true;
        a.bearing.add(constraint.normal, a.pull);
        if (step.movers.isBody(manifold.pair.b)) {
            a.stacked = b.stacked = true;
            b.bearing.add(-constraint.normal, b.pull);
        }
        if (manifold.pair.b.isFixed || islands_.of(constraint.a).bodies < tuning::pileSize) {
            backings_.push_back(i);
        }
    }
}

void RestingContacts::noteContact(const Step& step, const Manifold& manifold) {
    contacts_.push_back(&manifold);
    if (step.trace) {
        before_.emplace_back(step.movers.poseOf(ColliderRef::mover(manifold.pair.a)),
                             step.movers.poseOf(manifold.pair.b));
    }
}

void RestingContacts::makeCorrections(const Step& step, std::span<const Manifold> manifolds) {
    corrections_.clear();
    for (std::size_t slot = 0; slot < velocities_.size(); ++slot) {
        // Bodies under load count as equally heavy, which the solve gets right in few passes.
        const double inverseMass = velocities_[slot].inverseMass;
        corrections_.push_back({{}, standings_[slot].stacked && inverseMass > 0 ? 1 : inverseMass});
    }
    overlapsOfBody_.assign(corrections_.size(), {});
    correctionConstraints_.clear();
    for (const Manifold& manifold : manifolds) {
        solver::ContactConstraint& constraint =
            correctionConstraints_.emplace_back(constraintFor(manifold, corrections_));
        if (constraint.mass == 0) {
            correctionConstraints_.pop_back();
            continue;
        }
        const Standing& a = standings_[constraint.a];
        const Standing& b = standings_[constraint.b];
        const bool betweenBodies = step.movers.isBody(manifold.pair.b);
        const double scale = std::min(a.halfThickness, b.halfThickness);
        const double depth = -manifold.separation.gap;
        const bool isTangled = betweenBodies && depth > tuning::tangled * scale;
        const bool isJammed = anyOf(a.isSettled, b.isSettled) && a.isFree && b.isFree && !isTangled;
        if (!betweenBodies || isJammed) {
            constraint.bias = std::min(depth, 0.0);
        } else if (a.stacked || b.stacked) {
            // Under load some penetration is allowed, or the correction would never end.
            const double excess = depth - tuning::allowedPenetration * scale;
            constraint.bias = std::min(excess, excess * tuning::pileRate);
        } else if (constraint.bias = depth; depth > 10 * tuning::slop) {
            noteContact(step, manifold);
        }
        Overlaps& overlaps =
            overlapsOfBody_[corrections_[constraint.a].inverseMass > 0 ? constraint.a : constraint.b];
        overlaps.add({constraint.bias > 0 ? depth : 0, constraint.bias > tuning::embedded, isTangled});
    }
}

void RestingContacts::solvePositions(const Step& step) {
    if (std::ranges::none_of(overlapsOfBody_, &Overlaps::needsSolve)) {
        return;
    }
    correctionIslands_.find(corrections_, correctionConstraints_);
    for (const solver::Islands::Island& island : correctionIslands_.all()) {
        const solver::IslandMembers members = correctionIslands_.membersOf(island);
        Overlaps all;
        for (const std::uint32_t slot : members.bodies) {
            all.add(overlapsOfBody_[slot]);
        }
        if (!all.needsSolve) {
            continue;
        }
        solver::solve(corrections_, correctionConstraints_, members, passesFor(island.constraints) / 2,
                      lanes_);
        for (const std::uint32_t slot : members.bodies) {
            overlapsOfBody_[slot] = all;
            step.movers.load(movers_[slot]).isTangled = all.isTangled;
        }
    }
}

/// Shock propagation: a body does not move into a wall that bears it, or into a body that leans on one. The
/// solve alone would need about as many iterations as the mass ratio.
void RestingContacts::findBackings(Step& step) {
    const auto leanThrough = [&](MoverIndex body, ColliderRef under, Vec2 normal, double bias) {
        const Mover& mover = step.movers.load(body);
        const bool isMovable = step.movers.isBody(under) && step.movers.load(under.index).inverseMass > 0;
        const Wall* behind = isMovable ? step.walls.backingOf(under.index, -normal) : nullptr;
        if (mover.leans || mover.inverseMass == 0 || bias < 0 ||
            (isMovable && (!behind || dot(normal, behind->normal) < tuning::inLine))) {
            return false;
        }
        const Wall wall{normal, velocities_[solverIndexOf(under)].motion};
        step.walls.leanOn(body, wall);
        Vec2& motion = velocities_[solverIndexes_[body]].motion;
        motion -= normal * std::min(dot(motion - wall.velocity, normal), 0.0);
        return true;
    };
    bool anyNew = true;
    for (unsigned pass = 0; pass < tuning::pileSize && anyNew; ++pass) {
        anyNew = false;
        for (const std::uint32_t i : backings_) {
            const solver::ContactConstraint& constraint = constraints_[i];
            const auto [a, b] = constraintManifolds_[i]->pair;
            anyNew = leanThrough(a, b, constraint.normal, constraint.bias) ||
                     (step.movers.isBody(b) &&
                      leanThrough(b.index, ColliderRef::mover(a), -constraint.normal, constraint.bias)) ||
                     anyNew;
        }
    }
}

void RestingContacts::setPaths(Step& step) const {
    const double creep = tuning::creep * step.gravity * step.duration;
    for (std::uint32_t slot = 0; slot < movers_.size(); ++slot) {
        Mover& mover = step.movers.load(movers_[slot]);
        const Standing& standing = standings_[slot];
        if (mover.isFree()) {
            standing.bearing.mark(step.state->bodies[movers_[slot]]);
        }
        if (mover.inverseMass == 0) {
            continue;
        }
        const solver::Islands::Island& island = islands_.of(slot);
        const double drift = length(corrections_[slot].motion);
        const double speed = length(velocities_[slot].motion - island.anchorMotion);
        Body& body = step.state->bodies[movers_[slot]];
        body.piled = standing.stacked && island.bodies >= tuning::pileSize;
        const bool creeps = standing.supported && island.anchored && island.bodies >= tuning::pileSize &&
                            speed < creep && drift < creep * step.duration;
        body.calmFrames =
            static_cast<std::uint8_t>(creeps ? std::min(mover.calmFrames + 1, tuning::framesToCalm) : 0);
        const bool settles = standing.crowded && speed < tuning::settledFall * step.gravity * step.duration;
        body.settledFrames = static_cast<std::uint8_t>(
            settles ? std::min(mover.settledFrames + 1, tuning::framesToSettle) : 0);
        const bool isCalm = body.calmFrames == tuning::framesToCalm;

        if (standing.supported) {
            mover.velocity =
                speed < solver::stillness || isCalm ? island.anchorMotion : velocities_[slot].motion;
            mover.path = {mover.path.start, mover.velocity};
        }
        if (drift > 0 && !isCalm) {
            // A wedge would turn a small overlap into a long shift.
            const double longest = std::min(2 * standing.halfThickness, overlapsOfBody_[slot].deepest);
            mover.path.velocity +=
                corrections_[slot].motion * (std::min(1.0, longest / drift) / step.duration);
        }
    }
}

void RestingContacts::reportContacts(Step& step) const {
    const auto report = [&](std::size_t i, ContactKind kind, trace::Outcome outcome) {
        const auto [beforeA, beforeB] = step.trace ? before_[i] : std::pair<trace::Pose, trace::Pose>{};
        step.addContact(*contacts_[i], kind, 0, outcome, beforeA, beforeB);
    };
    const std::size_t bearingLoads = step.state->warmStart.size();
    for (std::size_t i = 0; i < bearingLoads; ++i) {
        report(i, ContactKind::Resting, trace::Outcome::Rest);
        if (step.trace) {
            const auto place = std::ranges::lower_bound(constraintManifolds_, contacts_[i]);
            traceMaterial(step, contacts_[i]->pair,
                          {0, constraints_[place - constraintManifolds_.begin()].friction});
        }
    }
    step.endRound();
    for (std::size_t i = bearingLoads; i < contacts_.size(); ++i) {
        report(i, ContactKind::Overlap, trace::Outcome::PushOut);
    }
    step.endRound();
}

} // namespace carom
