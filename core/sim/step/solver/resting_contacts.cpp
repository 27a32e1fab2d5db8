#include "core/sim/step/solver/resting_contacts.h"

#include "core/sim/step/contact_material.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
void RestingContacts::solve(Step& step, std::span<const Manifold> manifolds) {
    bodies_.load(step, manifolds);
    makeConstraints(step, manifolds);
    solveVelocities(step);
    storeWarmStart(step);
    findBackings(step);
    correction_.solve(step, manifolds, bodies_, lanes_);
    for (const Manifold* overlap : correction_.pushOuts()) {
        noteContact(step, *overlap);
    }
    setPaths(step);
    reportContacts(step);
}

bool RestingContacts::rests(const Step& step, const Manifold& manifold, bool isWarmStarted) const {
    const auto [a, b] = manifold.pair;
    const Separation& found = manifold.separation;
    const bool isCrowded = bodies_.standings[bodies_.indexOf(a)].crowded;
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
        solver::ContactConstraint constraint = bodies_.constraintFor(manifold, bodies_.velocities);
        const Standing& a = bodies_.standings[constraint.a];
        const Standing& b = bodies_.standings[constraint.b];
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
            const Vec2 own =
                bodies_.velocities[bodies_.indexOf(mover)].motion - step.characterStateOf(mover).base;
            constraint.bias -= std::max(dot(own, outward), 0.0);
            const bool isOnHead =
                -dot(outward, step.world->settings().gravity) > tuning::topSide * step.gravity;
            constraint.friction = isOnHead ? constraint.friction : 0;
        }
    }
}

void RestingContacts::solveVelocities(const Step& step) {
    islands_.find(bodies_.velocities, constraints_);
    const bool hasDrivers = !step.world->platforms().empty() || !step.state->characters.empty();
    for (const solver::Islands::Island& island : islands_.all()) {
        if (island.constraints == 0) {
            continue;
        }
        const solver::IslandMembers members = islands_.membersOf(island);
        if (island.bodies < tuning::pileSize) {
            solver::trimWarmStart(bodies_.velocities, constraints_, members);
        } else if (island.anchored && step.gravity > 0 &&
                   std::ranges::all_of(members.constraints, [this](std::uint32_t index) {
                       return constraints_[index].impulse.normal == 0;
                   })) {
            startCold(step, island);
        }
        solver::solve(bodies_.velocities, constraints_, members, solver::passesFor(island.constraints),
                      lanes_);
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
        if (std::abs(upward) > tuning::inLine && constraint.bias == 0 &&
            bodies_.velocities[upper].inverseMass > 0) {
            tiers.push_back({dot(constraintManifolds_[index]->separation.point, up), index, upper, lower});
        }
    }
    coldStart_.guess(bodies_.velocities, constraints_, tiers, up);
}

/// Nothing slows a driver here, so a body that it wedges or drags against a wall could get any speed.
void RestingContacts::limitPushedSpeeds(const Step& step, solver::IslandMembers island) {
    double top = 0;
    for (const std::uint32_t index : island.constraints) {
        for (const std::uint32_t slot : {constraints_[index].a, constraints_[index].b}) {
            if (bodies_.velocities[slot].inverseMass == 0) {
                // A character only drags here. Its pushes are impacts.
                const bool isPlatform =
                    slot < bodies_.movers.size() && bodies_.movers[slot] >= step.movers.bodyCount();
                top = std::max(top,
                               (isPlatform ? tuning::pushGain : 1) * length(bodies_.velocities[slot].motion));
            }
        }
    }
    if (top == 0) {
        return;
    }
    for (const std::uint32_t slot : island.bodies) {
        top = std::max(top, length(motionOf(step, bodies_.movers[slot])));
    }
    for (const std::uint32_t slot : island.bodies) {
        if (const double speed = length(bodies_.velocities[slot].motion); speed > top) {
            bodies_.velocities[slot].motion = bodies_.velocities[slot].motion * (top / speed);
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

        Standing& a = bodies_.standings[constraint.a];
        Standing& b = bodies_.standings[constraint.b];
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
        const Wall wall{normal, bodies_.velocities[bodies_.indexOf(under)].motion};
        step.walls.leanOn(body, wall);
        Vec2& motion = bodies_.velocities[bodies_.indexOf(body)].motion;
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
    for (std::uint32_t slot = 0; slot < bodies_.movers.size(); ++slot) {
        Mover& mover = step.movers.load(bodies_.movers[slot]);
        const Standing& standing = bodies_.standings[slot];
        if (mover.isFree()) {
            standing.bearing.mark(step.state->bodies[bodies_.movers[slot]]);
        }
        if (mover.inverseMass == 0) {
            continue;
        }
        const solver::Islands::Island& island = islands_.of(slot);
        const double drift = length(correction_.shiftOf(slot));
        const double speed = length(bodies_.velocities[slot].motion - island.anchorMotion);
        Body& body = step.state->bodies[bodies_.movers[slot]];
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
                speed < solver::stillness || isCalm ? island.anchorMotion : bodies_.velocities[slot].motion;
            mover.path = {mover.path.start, mover.velocity};
        }
        if (drift > 0 && !isCalm) {
            // A wedge would turn a small overlap into a long shift.
            const double longest = std::min(2 * standing.halfThickness, correction_.deepestAround(slot));
            mover.path.velocity +=
                correction_.shiftOf(slot) * (std::min(1.0, longest / drift) / step.duration);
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
