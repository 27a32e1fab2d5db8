#include "core/sim/step/resting_contacts.h"

#include "core/sim/step/blend.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

constexpr std::uint32_t noNode = ~std::uint32_t{0};

/// Few contacts are cheap to solve exactly; many lean on the last step's answer.
int passesFor(std::size_t links) {
    return static_cast<int>(std::clamp<std::size_t>(20'000 / (links + 1), 16, 100));
}

/// What a character's head drags along is no faster than the character or its carrier alone. The two
/// together could push that carrier, and so feed on themselves.
Vec2 motionOf(const Step& step, MoverIndex index) {
    const Mover& mover = step.movers[index];
    Vec2 motion = mover.path.velocityAt(step.duration);
    if (mover.drive == Drive::Character) {
        if (const Stance& stance = step.stanceOf(index); stance.bodyCarry != 0) {
            const double most = std::max(std::abs(stance.bodyCarry), mover.body->controller.speed);
            motion.x = std::clamp(motion.x, stance.base.x - most, stance.base.x + most);
        }
    }
    return motion;
}

/// Whether an overlap between two free bodies has had its time to go. See tuning::framesToSettle.
bool isJammed(const Step& step, const Meeting& meeting) {
    const Mover& a = step.movers[meeting.pair.a];
    const Mover& b = step.movers[meeting.pair.b.index];
    return std::max(a.settledFrames, b.settledFrames) == tuning::framesToSettle && a.isFree() && b.isFree() &&
           meeting.separation.gap > -tuning::tangled * scaleOf(step, meeting.pair);
}

} // namespace

void RestingContacts::solve(Step& step, std::span<const Meeting> meetings) {
    makeNodes(step, meetings);
    makeLinks(step, meetings);
    islands_.find(speeds_, links_);
    islands_.trimGuesses(speeds_, links_, tuning::pileSize);
    step.isSolvedAsOne = step.isSolvedAsOne || !links_.empty();
    solver::solve(speeds_, links_, passesFor(links_.size()), lanes_);
    limitPushedSpeeds(step);
    findBackings(step);
    storeLoads(step);
    solveDrifts(step, meetings);
    setPaths(step);
    reportContacts(step);
}

void RestingContacts::makeNodes(const Step& step, std::span<const Meeting> meetings) {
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
    for (const Meeting& meeting : meetings) {
        add(meeting.pair.a, step.isBody(meeting.pair.b));
        if (!meeting.pair.b.isFixed) {
            add(meeting.pair.b.index, step.isBody(meeting.pair.b));
        }
    }
    speeds_.emplace_back();
    standings_.emplace_back();
}

solver::Link RestingContacts::linkFor(const Meeting& meeting, std::span<const solver::Node> nodes) const {
    const std::uint32_t a = nodeOfMover_[meeting.pair.a];
    const std::uint32_t b = nodeOf(meeting.pair.b);
    const double inverseMass = nodes[a].inverseMass + nodes[b].inverseMass;
    return {a, b, meeting.separation.normal, inverseMass > 0 ? 1 / inverseMass : 0};
}

bool RestingContacts::rests(const Step& step, const Meeting& meeting, bool boreLoad) const {
    const auto [a, b] = meeting.pair;
    const Separation& found = meeting.separation;
    const bool isCrowded = standings_[nodeOfMover_[a]].crowded;
    const double approach = -dot(step.movers[a].path.relativeTo(step.pathOf(b, 0)).velocity, found.normal);
    // Across a gap, a first or fast approach is left to the sweep, which finds its exact moment.
    if (found.gap > tuning::touchGap && !flowsAroundPush(step, meeting.pair)) {
        // So is a push, which must find out whether its way is blocked.
        const bool isPushed =
            step.movers[a].driver != noMover || (!b.isFixed && step.movers[b.index].driver != noMover);
        const bool isFast = approach * step.duration > tuning::skin * scaleOf(step, meeting.pair);
        const bool isNew = !boreLoad && (!isCrowded || isFast) && !step.isInPile(meeting.pair);
        if ((isPushed && approach > tuning::speedSlop) || isNew) {
            return false;
        }
    }
    const Blend blend = blendOf(step, meeting.pair);
    const double pull = isCrowded ? step.gravity : -dot(step.movers[a].path.acceleration, found.normal);
    return blend.settles(blend.restitution < 1 ? std::max(approach, 0.0) : std::abs(approach), pull,
                         step.duration);
}

void RestingContacts::makeLinks(const Step& step, std::span<const Meeting> meetings) {
    links_.clear();
    linked_.clear();
    auto load = step.state->loads.begin();
    const auto endOfLoads = step.state->loads.end();
    for (const Meeting& meeting : meetings) {
        load = std::find_if(load, endOfLoads, [&](const Load& old) { return old.key >= meeting.key(); });
        const bool boreLoad = load != endOfLoads && load->key == meeting.key();
        solver::Link link = linkFor(meeting, speeds_);
        if (link.mass == 0 || !rests(step, meeting, boreLoad)) {
            continue;
        }
        link.least = meeting.separation.gap > tuning::slop ? -meeting.separation.gap / step.duration : 0;
        link.friction = blendOf(step, meeting.pair).friction;
        if (step.isBody(meeting.pair.b) && !step.state->stances.empty()) {
            easeOffCharacter(step, meeting.pair, link);
        }
        if (boreLoad) {
            link.push = {load->normal, load->tangent};
        }
        links_.push_back(link);
        linked_.push_back(&meeting);
    }
}

/// A character bears loads here, but pushes by impacts, which limit the speed that it gives.
void RestingContacts::easeOffCharacter(const Step& step, Pair pair, solver::Link& link) const {
    for (const auto& [mover, outward] : {std::pair{pair.a, -link.normal}, {pair.b.index, link.normal}}) {
        if (step.movers[mover].drive == Drive::Character) {
            const Vec2 own = speeds_[nodeOfMover_[mover]].motion - step.stanceOf(mover).base;
            link.least -= std::max(dot(own, outward), 0.0);
            const bool isOnHead =
                -dot(outward, step.world->settings().gravity) > tuning::topSide * step.gravity;
            link.friction = isOnHead ? link.friction : 0;
        }
    }
}

/// Nothing slows a driver here, so a body that it wedges or drags against a wall could get any speed.
void RestingContacts::limitPushedSpeeds(const Step& step) {
    if (step.world->platforms().empty() && step.state->stances.empty()) {
        return;
    }
    topSpeeds_.assign(speeds_.size(), {});
    for (const solver::Link& link : links_) {
        for (const auto& [node, other] : {std::pair{link.a, link.b}, {link.b, link.a}}) {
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

void RestingContacts::storeLoads(Step& step) {
    step.state->loads.clear();
    before_.clear();
    contacts_.clear();
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const solver::Link& link = links_[i];
        if (link.push.normal <= link.mass * solver::stillness) {
            continue;
        }
        const auto [a, b] = linked_[i]->pair;
        noteContact(step, *linked_[i]);
        step.state->loads.push_back({linked_[i]->key(), link.push.normal, link.push.tangent});

        standings_[link.a].supported = standings_[link.b].supported = true;
        step.noteSupport(a, link.normal);
        if (step.isBody(b)) {
            standings_[link.a].stacked = standings_[link.b].stacked = true;
            step.noteSupport(b.index, -link.normal);
        }
    }
}

void RestingContacts::noteContact(const Step& step, const Meeting& meeting) {
    contacts_.push_back(&meeting);
    if (step.trace) {
        before_.emplace_back(step.poseOf(Other::mover(meeting.pair.a)), step.poseOf(meeting.pair.b));
    }
}

void RestingContacts::solveDrifts(Step& step, std::span<const Meeting> meetings) {
    drifts_.clear();
    for (std::size_t node = 0; node < speeds_.size(); ++node) {
        // Bodies under load count as equally heavy, which the solve gets right in few passes.
        const double inverseMass = speeds_[node].inverseMass;
        drifts_.push_back({{}, standings_[node].stacked && inverseMass > 0 ? 1 : inverseMass});
    }
    deepest_ = 0;
    links_.clear();
    bool anyOverlap = false;
    for (const Meeting& meeting : meetings) {
        solver::Link link = linkFor(meeting, drifts_);
        link.least = -meeting.separation.gap;
        if (!step.isBody(meeting.pair.b) || isJammed(step, meeting)) {
            link.least = std::min(link.least, 0.0);
        } else if (standings_[link.a].stacked || standings_[link.b].stacked) {
            // Under load, correcting to nothing would never end.
            link.least -= tuning::give * scaleOf(step, meeting.pair);
            link.least *= link.least > 0 ? tuning::pileRate : 1;
        } else if (link.least > 10 * tuning::slop && link.mass > 0) {
            noteContact(step, meeting);
        }
        if (link.mass > 0) {
            deepest_ = std::max(deepest_, link.least > 0 ? -meeting.separation.gap : 0);
            anyOverlap = anyOverlap || link.least > tuning::embedded;
            links_.push_back(link);
        }
    }
    if (anyOverlap) {
        step.isSolvedAsOne = true;
        solver::solve(drifts_, links_, passesFor(links_.size()) / 2, lanes_);
        markTangles(step, meetings);
    }
}

/// Marks all the bodies of each group in which some began deep in each other.
void RestingContacts::markTangles(const Step& step, std::span<const Meeting> meetings) {
    const auto isTangled = [&](const Meeting& meeting) {
        return meeting.separation.gap < -tuning::tangled * scaleOf(step, meeting.pair) &&
               step.isBody(meeting.pair.b);
    };
    if (std::ranges::none_of(meetings, isTangled)) {
        return;
    }
    driftIslands_.find(drifts_, links_);
    const auto rootMover = [&](std::uint32_t node) -> Mover& {
        return step.movers[movers_[driftIslands_.rootOf(node)]];
    };
    for (const Meeting& meeting : meetings) {
        rootMover(nodeOfMover_[meeting.pair.a]).isTangled |= isTangled(meeting);
    }
    for (std::uint32_t node = 0; node < movers_.size(); ++node) {
        step.movers[movers_[node]].isTangled = rootMover(node).isTangled;
    }
}

/// A body leans on a wall that bears it, or on a body that leans the same way. However heavy it is, it does
/// not move into that: the solve alone would take a pass for each time that it outweighs what is under it.
void RestingContacts::findBackings(Step& step) {
    const auto leanThrough = [&](MoverIndex body, Other under, Vec2 normal, double least) {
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
        for (std::size_t i = 0; i < links_.size(); ++i) {
            const solver::Link& link = links_[i];
            const auto [a, b] = linked_[i]->pair;
            if (link.push.normal > link.mass * solver::stillness &&
                (b.isFixed || islands_.of(link.a).nodes < tuning::pileSize)) {
                anyNew =
                    leanThrough(a, b, link.normal, link.least) ||
                    (step.isBody(b) && leanThrough(b.index, Other::mover(a), -link.normal, link.least)) ||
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
        const bool bearsLoad = i < step.state->loads.size();

        const auto [beforeA, beforeB] = step.trace ? before_[i] : std::pair<trace::Pose, trace::Pose>{};
        step.addContact(*contacts_[i], bearsLoad ? ContactKind::Resting : ContactKind::Overlap, 0,
                        bearsLoad ? trace::Outcome::Rest : trace::Outcome::PushOut, beforeA, beforeB);
    }
}

} // namespace carom
