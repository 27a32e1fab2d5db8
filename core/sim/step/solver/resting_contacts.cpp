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

/// Whether position correction has given up on an overlap between two free bodies. See
/// tuning::framesToSettle.
bool isJammed(const Movers& movers, const Manifold& manifold) {
    const Mover& a = movers.load(manifold.pair.a);
    const Mover& b = movers.load(manifold.pair.b.index);
    return std::max(a.settledFrames, b.settledFrames) == tuning::framesToSettle && a.isFree() && b.isFree() &&
           manifold.separation.gap > -tuning::tangled * scaleOf(movers, manifold.pair);
}

} // namespace

void RestingContacts::solve(Step& step, std::span<const Manifold> manifolds) {
    makeSolverBodies(step, manifolds);
    makeConstraints(step, manifolds);
    islands_.find(velocities_, constraints_);
    islands_.trimWarmStart(velocities_, constraints_, tuning::pileSize);
    step.isSolvedAsOne = step.isSolvedAsOne || !constraints_.empty();
    solver::solve(velocities_, constraints_, passesFor(constraints_.size()), lanes_);
    limitPushedSpeeds(step);
    findBackings(step);
    storeWarmStart(step);
    solvePositions(step, manifolds);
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
            velocities_.push_back({motionOf(step, mover), step.movers.load(mover).inverseMass});
            standings_.emplace_back();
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
        if (constraint.mass == 0 || !rests(step, manifold, isWarmStarted)) {
            continue;
        }
        constraint.bias =
            manifold.separation.gap > tuning::slop ? -manifold.separation.gap / step.duration : 0;
        constraint.friction = materialOf(step.movers, manifold.pair).friction;
        if (step.movers.isBody(manifold.pair.b) && !step.state->characters.empty()) {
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

/// Nothing slows a driver here, so a body that it wedges or drags against a wall could get any speed.
void RestingContacts::limitPushedSpeeds(const Step& step) {
    if (step.world->platforms().empty() && step.state->characters.empty()) {
        return;
    }
    topSpeeds_.assign(velocities_.size(), {});
    for (const solver::ContactConstraint& constraint : constraints_) {
        for (const auto& [slot, other] :
             {std::pair{constraint.a, constraint.b}, {constraint.b, constraint.a}}) {
            if (velocities_[slot].inverseMass > 0) {
                auto& [ofBodies, ofDrivers] = topSpeeds_[islands_.rootOf(slot)];
                ofBodies = std::max(ofBodies, length(motionOf(step, movers_[slot])));
                // A character only drags here. Its pushes are impacts.
                const bool isPlatform = other < movers_.size() && movers_[other] >= step.movers.bodyCount();
                if (velocities_[other].inverseMass == 0) {
                    const double gain = isPlatform ? tuning::pushGain : 1;
                    ofDrivers = std::max(ofDrivers, gain * length(velocities_[other].motion));
                }
            }
        }
    }
    for (std::uint32_t slot = 0; slot < movers_.size(); ++slot) {
        const auto [ofBodies, ofDrivers] = topSpeeds_[islands_.rootOf(slot)];
        const double top = std::max(ofBodies, ofDrivers);
        if (const double speed = length(velocities_[slot].motion); ofDrivers > 0 && speed > top) {
            velocities_[slot].motion = velocities_[slot].motion * (top / speed);
        }
    }
}

void RestingContacts::storeWarmStart(Step& step) {
    step.state->warmStart.clear();
    before_.clear();
    contacts_.clear();
    for (std::size_t i = 0; i < constraints_.size(); ++i) {
        const solver::ContactConstraint& constraint = constraints_[i];
        if (constraint.impulse.normal <= constraint.mass * solver::stillness) {
            continue;
        }
        const auto [a, b] = constraintManifolds_[i]->pair;
        noteContact(step, *constraintManifolds_[i]);
        step.state->warmStart.push_back(
            {constraintManifolds_[i]->key(), constraint.impulse.normal, constraint.impulse.tangent});

        standings_[constraint.a].supported = standings_[constraint.b].supported = true;
        step.noteSupport(a, constraint.normal);
        if (step.movers.isBody(b)) {
            standings_[constraint.a].stacked = standings_[constraint.b].stacked = true;
            step.noteSupport(b.index, -constraint.normal);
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

void RestingContacts::solvePositions(Step& step, std::span<const Manifold> manifolds) {
    corrections_.clear();
    for (std::size_t slot = 0; slot < velocities_.size(); ++slot) {
        // Bodies under load count as equally heavy, which the solve gets right in few passes.
        const double inverseMass = velocities_[slot].inverseMass;
        corrections_.push_back({{}, standings_[slot].stacked && inverseMass > 0 ? 1 : inverseMass});
    }
    deepest_ = 0;
    constraints_.clear();
    bool anyOverlap = false;
    for (const Manifold& manifold : manifolds) {
        solver::ContactConstraint constraint = constraintFor(manifold, corrections_);
        constraint.bias = -manifold.separation.gap;
        if (!step.movers.isBody(manifold.pair.b) || isJammed(step.movers, manifold)) {
            constraint.bias = std::min(constraint.bias, 0.0);
        } else if (standings_[constraint.a].stacked || standings_[constraint.b].stacked) {
            // Under load some penetration is allowed, or the correction would never end.
            constraint.bias -= tuning::allowedPenetration * scaleOf(step.movers, manifold.pair);
            constraint.bias *= constraint.bias > 0 ? tuning::pileRate : 1;
        } else if (constraint.bias > 10 * tuning::slop && constraint.mass > 0) {
            noteContact(step, manifold);
        }
        if (constraint.mass > 0) {
            deepest_ = std::max(deepest_, constraint.bias > 0 ? -manifold.separation.gap : 0);
            anyOverlap = anyOverlap || constraint.bias > tuning::embedded;
            constraints_.push_back(constraint);
        }
    }
    if (anyOverlap) {
        step.isSolvedAsOne = true;
        solver::solve(corrections_, constraints_, passesFor(constraints_.size()) / 2, lanes_);
        markTangles(step, manifolds);
    }
}

/// Marks all the bodies of each group in which some began deep in each other.
void RestingContacts::markTangles(const Step& step, std::span<const Manifold> manifolds) {
    const auto isTangled = [&](const Manifold& manifold) {
        return manifold.separation.gap < -tuning::tangled * scaleOf(step.movers, manifold.pair) &&
               step.movers.isBody(manifold.pair.b);
    };
    if (std::ranges::none_of(manifolds, isTangled)) {
        return;
    }
    correctionIslands_.find(corrections_, constraints_);
    const auto rootMover = [&](std::uint32_t slot) -> Mover& {
        return step.movers.load(movers_[correctionIslands_.rootOf(slot)]);
    };
    for (const Manifold& manifold : manifolds) {
        rootMover(solverIndexes_[manifold.pair.a]).isTangled |= isTangled(manifold);
    }
    for (std::uint32_t slot = 0; slot < movers_.size(); ++slot) {
        step.movers.load(movers_[slot]).isTangled = rootMover(slot).isTangled;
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
        for (std::size_t i = 0; i < constraints_.size(); ++i) {
            const solver::ContactConstraint& constraint = constraints_[i];
            const auto [a, b] = constraintManifolds_[i]->pair;
            if (constraint.impulse.normal > constraint.mass * solver::stillness &&
                (b.isFixed || islands_.of(constraint.a).bodies < tuning::pileSize)) {
                anyNew = leanThrough(a, b, constraint.normal, constraint.bias) ||
                         (step.movers.isBody(b) &&
                          leanThrough(b.index, ColliderRef::mover(a), -constraint.normal, constraint.bias)) ||
                         anyNew;
            }
        }
    }
}

void RestingContacts::setPaths(Step& step) const {
    const double creep = tuning::creep * step.gravity * step.duration;
    for (std::uint32_t slot = 0; slot < movers_.size(); ++slot) {
        Mover& mover = step.movers.load(movers_[slot]);
        if (mover.inverseMass == 0) {
            continue;
        }
        const Standing standing = standings_[slot];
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
            const double longest = std::min(2 * mover.halfThickness(), deepest_);
            mover.path.velocity +=
                corrections_[slot].motion * (std::min(1.0, longest / drift) / step.duration);
        }
    }
}

void RestingContacts::reportContacts(Step& step) const {
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
        const bool bearsLoad = i < step.state->warmStart.size();

        const auto [beforeA, beforeB] = step.trace ? before_[i] : std::pair<trace::Pose, trace::Pose>{};
        step.addContact(*contacts_[i], bearsLoad ? ContactKind::Resting : ContactKind::Overlap, 0,
                        bearsLoad ? trace::Outcome::Rest : trace::Outcome::PushOut, beforeA, beforeB);
        if (step.trace != nullptr && bearsLoad) {
            const auto place = std::ranges::lower_bound(constraintManifolds_, contacts_[i]);
            traceMaterial(step, contacts_[i]->pair,
                          {0, constraints_[place - constraintManifolds_.begin()].friction});
        }
    }
}

} // namespace carom
