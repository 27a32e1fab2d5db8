#include "core/sim/step/solver/resting_contacts.h"

#include "core/sim/step/contact_material.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

constexpr std::uint32_t noNode = ~std::uint32_t{0};

/// Few contacts are cheap to solve exactly; many lean on the last step's answer.
int passesFor(std::size_t constraints) {
    return static_cast<int>(std::clamp<std::size_t>(20'000 / (constraints + 1), 16, 100));
}

/// What a character's head drags along is no faster than the character or its carrier alone. The two
/// together could impulse that carrier, and so feed on themselves.
Vec2 motionOf(const Step& step, MoverIndex index) {
    const Mover& mover = step.movers[index];
    Vec2 motion = mover.path.velocityAt(step.duration);
    if (mover.drive == Drive::Character) {
        if (const CharacterState& stance = step.characterStateOf(index); stance.bodyCarry != 0) {
            const double most = std::max(std::abs(stance.bodyCarry), mover.body->controller.speed);
            motion.x = std::clamp(motion.x, stance.base.x - most, stance.base.x + most);
        }
    }
    return motion;
}

/// Whether an overlap between two free bodies has had its time to go. See tuning::framesToSettle.
bool isJammed(const Step& step, const Manifold& manifold) {
    const Mover& a = step.movers[manifold.pair.a];
    const Mover& b = step.movers[manifold.pair.b.index];
    return std::max(a.settledFrames, b.settledFrames) == tuning::framesToSettle && a.isFree() && b.isFree() &&
           manifold.separation.gap > -tuning::tangled * scaleOf(step, manifold.pair);
}

} // namespace

void RestingContacts::solve(Step& step, std::span<const Manifold> manifolds) {
    makeNodes(step, manifolds);
    makeConstraints(step, manifolds);
    islands_.find(speeds_, constraints_);
    islands_.trimWarmStart(speeds_, constraints_, tuning::pileSize);
    step.isSolvedAsOne = step.isSolvedAsOne || !constraints_.empty();
    solver::solve(speeds_, constraints_, passesFor(constraints_.size()), lanes_);
    limitPushedSpeeds(step);
    findBackings(step);
    storeWarmStart(step);
    solveDrifts(step, manifolds);
    setPaths(step);
    reportContacts(step);
}

void RestingContacts::makeNodes(const Step& step, std::span<const Manifold> manifolds) {
    for (const MoverIndex mover : movers_) {
        nodeOfMover_[mover] = noNode;
    }
    nodeOfMover_.resize(step.movers.size(), noNode);
    movers_.clear();
    speeds_.clear();
    standings_.clear();
    const auto add = [&](MoverIndex mover, bool isCrowded) {
        if (nodeOfMover_[mover] == noNode) {
            nodeOfMover_[mover] = static_cast<std::uint32_t>(movers_.size());
            movers_.push_back(mover);
            speeds_.push_back({motionOf(step, mover), step.movers[mover].inverseMass});
            standings_.emplace_back();
        }
        standings_[nodeOfMover_[mover]].crowded |= isCrowded;
    };
    for (const Manifold& manifold : manifolds) {
        add(manifold.pair.a, step.isBody(manifold.pair.b));
        if (!manifold.pair.b.isFixed) {
            add(manifold.pair.b.index, step.isBody(manifold.pair.b));
        }
    }
    speeds_.emplace_back();
    standings_.emplace_back();
}

solver::ContactConstraint RestingContacts::constraintFor(const Manifold& manifold,
                                                         std::span<const solver::SolverBody> nodes) const {
    const std::uint32_t a = nodeOfMover_[manifold.pair.a];
    const std::uint32_t b = nodeOf(manifold.pair.b);
    const double inverseMass = nodes[a].inverseMass + nodes[b].inverseMass;
    return {a, b, manifold.separation.normal, inverseMass > 0 ? 1 / inverseMass : 0};
}

bool RestingContacts::rests(const Step& step, const Manifold& manifold, bool isWarmStarted) const {
    const auto [a, b] = manifold.pair;
    const Separation& found = manifold.separation;
    const bool isCrowded = standings_[nodeOfMover_[a]].crowded;
    const double approach = -dot(step.movers[a].path.relativeTo(step.pathOf(b, 0)).velocity, found.normal);
    // Across a gap, a first or fast approach is left to the sweep, which finds its exact moment.
    if (found.gap > tuning::touchGap && !flowsAroundPush(step, manifold.pair)) {
        // So is a impulse, which must find out whether its way is blocked.
        const bool isPushed =
            step.movers[a].driver != noMover || (!b.isFixed && step.movers[b.index].driver != noMover);
        const bool isFast = approach * step.duration > tuning::skin * scaleOf(step, manifold.pair);
        const bool isNew = !isWarmStarted && (!isCrowded || isFast) && !step.isInPile(manifold.pair);
        if ((isPushed && approach > tuning::speedSlop) || isNew) {
            return false;
        }
    }
    const ContactMaterial material = materialOf(step, manifold.pair);
    const double pull = isCrowded ? step.gravity : -dot(step.movers[a].path.acceleration, found.normal);
    return material.settles(material.restitution < 1 ? std::max(approach, 0.0) : std::abs(approach), pull,
                            step.duration);
}

void RestingContacts::makeConstraints(const Step& step, std::span<const Manifold> manifolds) {
    constraints_.clear();
    constraintManifolds_.clear();
    auto load = step.state->warmStart.begin();
    const auto endOfLoads = step.state->warmStart.end();
    for (const Manifold& manifold : manifolds) {
        load = std::find_if(load, endOfLoads,
                            [&](const WarmStartImpulse& old) { return old.key >= manifold.key(); });
        const bool isWarmStarted = load != endOfLoads && load->key == manifold.key();
        solver::ContactConstraint constraint = constraintFor(manifold, speeds_);
        if (constraint.mass == 0 || !rests(step, manifold, isWarmStarted)) {
            continue;
        }
        constraint.least =
            manifold.separation.gap > tuning::slop ? -manifold.separation.gap / step.duration : 0;
        constraint.friction = materialOf(step, manifold.pair).friction;
        if (step.isBody(manifold.pair.b) && !step.state->characters.empty()) {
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
        if (step.movers[mover].drive == Drive::Character) {
            const Vec2 own = speeds_[nodeOfMover_[mover]].motion - step.characterStateOf(mover).base;
            constraint.least -= std::max(dot(own, outward), 0.0);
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
    topSpeeds_.assign(speeds_.size(), {});
    for (const solver::ContactConstraint& constraint : constraints_) {
        for (const auto& [node, other] :
             {std::pair{constraint.a, constraint.b}, {constraint.b, constraint.a}}) {
            if (speeds_[node].inverseMass > 0) {
                auto& [ofBodies, ofDrivers] = topSpeeds_[islands_.rootOf(node)];
                ofBodies = std::max(ofBodies, length(motionOf(step, movers_[node])));
                // A character only drags here. Its pushes are impacts.
                const bool isPlatform = other < movers_.size() && movers_[other] >= step.bodyCount();
                const double gain = speeds_[other].inverseMass > 0 ? 0 : isPlatform ? tuning::pushGain : 1;
                ofDrivers = std::max(ofDrivers, gain * length(speeds_[other].motion));
            }
        }
    }
    for (std::uint32_t node = 0; node < movers_.size(); ++node) {
        const auto [ofBodies, ofDrivers] = topSpeeds_[islands_.rootOf(node)];
        const double top = std::max(ofBodies, ofDrivers);
        if (const double speed = length(speeds_[node].motion); ofDrivers > 0 && speed > top) {
            speeds_[node].motion = speeds_[node].motion * (top / speed);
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
        if (step.isBody(b)) {
            standings_[constraint.a].stacked = standings_[constraint.b].stacked = true;
            step.noteSupport(b.index, -constraint.normal);
        }
    }
}

void RestingContacts::noteContact(const Step& step, const Manifold& manifold) {
    contacts_.push_back(&manifold);
    if (step.trace) {
        before_.emplace_back(step.poseOf(ColliderRef::mover(manifold.pair.a)), step.poseOf(manifold.pair.b));
    }
}

void RestingContacts::solveDrifts(Step& step, std::span<const Manifold> manifolds) {
    drifts_.clear();
    for (std::size_t node = 0; node < speeds_.size(); ++node) {
        // Bodies under load count as equally heavy, which the solve gets right in few passes.
        const double inverseMass = speeds_[node].inverseMass;
        drifts_.push_back({{}, standings_[node].stacked && inverseMass > 0 ? 1 : inverseMass});
    }
    deepest_ = 0;
    constraints_.clear();
    bool anyOverlap = false;
    for (const Manifold& manifold : manifolds) {
        solver::ContactConstraint constraint = constraintFor(manifold, drifts_);
        constraint.least = -manifold.separation.gap;
        if (!step.isBody(manifold.pair.b) || isJammed(step, manifold)) {
            constraint.least = std::min(constraint.least, 0.0);
        } else if (standings_[constraint.a].stacked || standings_[constraint.b].stacked) {
            // Under load, correcting to nothing would never end.
            constraint.least -= tuning::allowedPenetration * scaleOf(step, manifold.pair);
            constraint.least *= constraint.least > 0 ? tuning::pileRate : 1;
        } else if (constraint.least > 10 * tuning::slop && constraint.mass > 0) {
            noteContact(step, manifold);
        }
        if (constraint.mass > 0) {
            deepest_ = std::max(deepest_, constraint.least > 0 ? -manifold.separation.gap : 0);
            anyOverlap = anyOverlap || constraint.least > tuning::embedded;
            constraints_.push_back(constraint);
        }
    }
    if (anyOverlap) {
        step.isSolvedAsOne = true;
        solver::solve(drifts_, constraints_, passesFor(constraints_.size()) / 2, lanes_);
        markTangles(step, manifolds);
    }
}

/// Marks all the bodies of each group in which some began deep in each other.
void RestingContacts::markTangles(const Step& step, std::span<const Manifold> manifolds) {
    const auto isTangled = [&](const Manifold& manifold) {
        return manifold.separation.gap < -tuning::tangled * scaleOf(step, manifold.pair) &&
               step.isBody(manifold.pair.b);
    };
    if (std::ranges::none_of(manifolds, isTangled)) {
        return;
    }
    driftIslands_.find(drifts_, constraints_);
    const auto rootMover = [&](std::uint32_t node) -> Mover& {
        return step.movers[movers_[driftIslands_.rootOf(node)]];
    };
    for (const Manifold& manifold : manifolds) {
        rootMover(nodeOfMover_[manifold.pair.a]).isTangled |= isTangled(manifold);
    }
    for (std::uint32_t node = 0; node < movers_.size(); ++node) {
        step.movers[movers_[node]].isTangled = rootMover(node).isTangled;
    }
}

/// A body leans on a wall that bears it, or on a body that leans the same way. However heavy it is, it does
/// not move into that: the solve alone would take a pass for each time that it outweighs what is under it.
void RestingContacts::findBackings(Step& step) {
    const auto leanThrough = [&](MoverIndex body, ColliderRef under, Vec2 normal, double least) {
        const Mover& mover = step.movers[body];
        const bool isMovable = step.isBody(under) && step.movers[under.index].inverseMass > 0;
        const Wall* behind = isMovable ? step.backingOf(under.index, -normal) : nullptr;
        if (mover.leans || mover.inverseMass == 0 || least < 0 ||
            (isMovable && (!behind || dot(normal, behind->normal) < tuning::inLine))) {
            return false;
        }
        const Wall wall{normal, speeds_[nodeOf(under)].motion};
        step.leanOn(body, wall);
        Vec2& motion = speeds_[nodeOfMover_[body]].motion;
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
                (b.isFixed || islands_.of(constraint.a).nodes < tuning::pileSize)) {
                anyNew = leanThrough(a, b, constraint.normal, constraint.least) ||
                         (step.isBody(b) && leanThrough(b.index, ColliderRef::mover(a), -constraint.normal,
                                                        constraint.least)) ||
                         anyNew;
            }
        }
    }
}

void RestingContacts::setPaths(Step& step) const {
    const double creep = tuning::creep * step.gravity * step.duration;
    for (std::uint32_t node = 0; node < movers_.size(); ++node) {
        Mover& mover = step.movers[movers_[node]];
        if (mover.inverseMass == 0) {
            continue;
        }
        const Standing standing = standings_[node];
        const solver::Islands::Island& island = islands_.of(node);
        const double drift = length(drifts_[node].motion);
        const double speed = length(speeds_[node].motion - island.anchorMotion);
        Body& body = step.state->bodies[movers_[node]];
        body.piled = standing.stacked && island.nodes >= tuning::pileSize;
        const bool creeps = standing.supported && island.anchored && island.nodes >= tuning::pileSize &&
                            speed < creep && drift < creep * step.duration;
        body.calmFrames =
            static_cast<std::uint8_t>(creeps ? std::min(mover.calmFrames + 1, tuning::framesToCalm) : 0);
        const bool settles = standing.crowded && speed < tuning::settledFall * step.gravity * step.duration;
        body.settledFrames = static_cast<std::uint8_t>(
            settles ? std::min(mover.settledFrames + 1, tuning::framesToSettle) : 0);
        const bool isCalm = body.calmFrames == tuning::framesToCalm;

        if (standing.supported) {
            mover.velocity = speed < solver::stillness || isCalm ? island.anchorMotion : speeds_[node].motion;
            mover.path = {mover.path.start, mover.velocity};
        }
        if (drift > 0 && !isCalm) {
            // A wedge would turn a small overlap into a long shift.
            const double longest = std::min(2 * mover.halfThickness(), deepest_);
            mover.path.velocity += drifts_[node].motion * (std::min(1.0, longest / drift) / step.duration);
        }
    }
}

void RestingContacts::reportContacts(Step& step) const {
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
        const bool bearsLoad = i < step.state->warmStart.size();

        const auto [beforeA, beforeB] = step.trace ? before_[i] : std::pair<trace::Pose, trace::Pose>{};
        step.addContact(*contacts_[i], bearsLoad ? ContactKind::Resting : ContactKind::Overlap, 0,
                        bearsLoad ? trace::Outcome::Rest : trace::Outcome::PushOut, beforeA, beforeB);
    }
}

} // namespace carom
