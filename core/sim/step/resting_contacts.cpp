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

} // namespace

void RestingContacts::solve(Step& step, std::span<const Meeting> meetings) {
    makeNodes(step, meetings);
    makeLinks(step, meetings);
    islands_.find(speeds_, links_);
    islands_.trimGuesses(speeds_, links_, tuning::pileSize);
    step.isSolvedAsOne = !links_.empty();
    solver::solve(speeds_, links_, passesFor(links_.size()), lanes_);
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
            speeds_.push_back(
                {step.movers[mover].path.velocityAt(step.duration), step.movers[mover].inverseMass});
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

solver::Link RestingContacts::linkFor(const Meeting& meeting) const {
    const std::uint32_t a = nodeOfMover_[meeting.pair.a];
    const std::uint32_t b = nodeOf(meeting.pair.b);
    const double inverseMass = speeds_[a].inverseMass + speeds_[b].inverseMass;
    return {a, b, meeting.separation.normal, inverseMass > 0 ? 1 / inverseMass : 0};
}

bool RestingContacts::rests(const Step& step, const Meeting& meeting, bool boreLoad) const {
    const auto [a, b] = meeting.pair;
    const Separation& found = meeting.separation;
    const bool isCrowded = standings_[nodeOfMover_[a]].crowded;
    // A character pushes by impacts, which can find the way blocked. Only its head bears loads.
    const auto isPushing = [&](MoverIndex mover, Vec2 outward) {
        return step.movers[mover].drive == Drive::Character &&
               -dot(outward, step.world->settings().gravity) <= tuning::topSide * step.gravity;
    };
    if (isPushing(a, -found.normal) || (!b.isFixed && isPushing(b.index, found.normal))) {
        return false;
    }
    const double approach = -dot(step.movers[a].path.relativeTo(step.pathOf(b, 0)).velocity, found.normal);
    // Across a gap, a first or fast approach is left to the sweep, which finds its exact moment.
    if (found.gap > tuning::slop && !boreLoad && !step.isInPile(meeting.pair) &&
        (!isCrowded || approach * step.duration > tuning::skin * scaleOf(step, meeting.pair))) {
        return false;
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
        solver::Link link = linkFor(meeting);
        if (link.mass == 0 || !rests(step, meeting, boreLoad)) {
            continue;
        }
        link.least = meeting.separation.gap > tuning::slop ? -meeting.separation.gap / step.duration : 0;
        link.friction = blendOf(step, meeting.pair).friction;
        if (boreLoad) {
            link.push = {load->normal, load->tangent};
        }
        links_.push_back(link);
        linked_.push_back(&meeting);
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
    for (const solver::Node& node : speeds_) {
        drifts_.push_back({{}, node.inverseMass});
    }
    links_.clear();
    bool anyOverlap = false;
    for (const Meeting& meeting : meetings) {
        solver::Link link = linkFor(meeting);
        link.least = -meeting.separation.gap;
        if (!step.isBody(meeting.pair.b)) {
            link.least = std::min(link.least, 0.0);
        } else if (standings_[link.a].stacked || standings_[link.b].stacked) {
            // Under load, correcting to nothing would never end.
            link.least -= tuning::give * scaleOf(step, meeting.pair);
            link.least *= link.least > 0 ? tuning::pileRate : 1;
        } else if (link.least > 10 * tuning::slop && link.mass > 0) {
            noteContact(step, meeting);
        }
        if (link.mass > 0) {
            anyOverlap = anyOverlap || link.least > tuning::embedded;
            links_.push_back(link);
        }
    }
    if (anyOverlap) {
        step.isSolvedAsOne = true;
        solver::solve(drifts_, links_, passesFor(links_.size()) / 2, lanes_);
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
        const bool isCalm = body.calmFrames == tuning::framesToCalm;

        if (standing.supported) {
            mover.velocity = speed < solver::stillness || isCalm ? island.anchorMotion : speeds_[node].motion;
            mover.path = {mover.path.start, mover.velocity};
        }
        if (drift > 0 && !isCalm) {
            mover.path.velocity +=
                drifts_[node].motion * (std::min(1.0, 2 * mover.halfThickness() / drift) / step.duration);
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
