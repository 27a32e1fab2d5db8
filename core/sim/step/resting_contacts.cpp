#include "core/sim/step/resting_contacts.h"

#include "core/sim/step/blend.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

/// Metres a second below which a speed is rounding.
constexpr double stillness = 1e-9;

/// Few contacts are cheap to solve exactly; many lean on the last step's answer.
int passesFor(std::size_t links) {
    return static_cast<int>(std::clamp<std::size_t>(20'000 / (links + 1), 8, 100));
}

} // namespace

void RestingContacts::solve(Step& step, std::span<const Meeting> meetings) {
    if (meetings.empty()) {
        step.state->loads.clear();
        for (Body& body : step.state->bodies) {
            body.calmFrames = 0;
        }
        return;
    }
    makeNodes(step, meetings);
    makeLinks(step, meetings);
    solveVelocities();
    storeLoads(step);
    solveDrifts(step, meetings);
    setPaths(step);
    for (std::size_t i = 0; i < links_.size(); ++i) {
        step.addContact(links_[i].meeting->pair, records_[i]);
    }
}

void RestingContacts::makeNodes(const Step& step, std::span<const Meeting> meetings) {
    nodes_.resize(step.movers.size() + 1);
    for (std::size_t i = 0; i < step.movers.size(); ++i) {
        nodes_[i] = {step.movers[i].path.velocityAt(step.duration), step.movers[i].inverseMass};
    }
    nodes_.back() = {};
    for (const Meeting& meeting : meetings) {
        if (const auto [a, b] = meeting.pair; !b.isFixed && b.index < step.bodyCount()) {
            nodes_[a].crowded = nodes_[b.index].crowded = true;
        }
    }
}

RestingContacts::Link RestingContacts::linkFor(const Meeting& meeting) const {
    const auto [a, other] = meeting.pair;
    const MoverIndex b = other.isFixed ? static_cast<MoverIndex>(nodes_.size() - 1) : other.index;
    const double inverseMass = nodes_[a].inverseMass + nodes_[b].inverseMass;
    return {.a = a,
            .b = b,
            .normal = meeting.separation.normal,
            .mass = inverseMass > 0 ? 1 / inverseMass : 0,
            .meeting = &meeting};
}

bool RestingContacts::rests(const Step& step, const Meeting& meeting, bool boreLoad) const {
    const auto [a, b] = meeting.pair;
    const Separation& found = meeting.separation;
    // A character pushes by impacts, which can find the way blocked. Only its head bears loads.
    const auto isPushing = [&](MoverIndex mover, Vec2 outward) {
        return step.movers[mover].drive == Drive::Character &&
               -dot(outward, step.world->settings().gravity) <=
                   tuning::topSide * length(step.world->settings().gravity);
    };
    if (isPushing(a, -found.normal) || (!b.isFixed && isPushing(b.index, found.normal))) {
        return false;
    }
    const double approach = -dot(step.movers[a].path.relativeTo(step.pathOf(b, 0)).velocity, found.normal);
    // Across a gap, a first or fast approach is left to the sweep, which finds its exact moment.
    if (found.gap > tuning::slop && !boreLoad &&
        (!nodes_[a].crowded || approach * step.duration > tuning::skin * scaleOf(step, meeting.pair))) {
        return false;
    }
    const Blend blend = blendOf(step, meeting.pair);
    const Vec2 gravity = step.world->settings().gravity;
    const double pull =
        nodes_[a].crowded ? length(gravity) : -dot(step.movers[a].path.acceleration, found.normal);
    return blend.settles(blend.restitution < 1 ? std::max(approach, 0.0) : std::abs(approach), pull,
                         step.duration);
}

void RestingContacts::makeLinks(const Step& step, std::span<const Meeting> meetings) {
    links_.clear();
    auto load = step.state->loads.begin();
    const auto endOfLoads = step.state->loads.end();
    for (const Meeting& meeting : meetings) {
        load = std::find_if(load, endOfLoads, [&](const Load& old) { return old.key >= meeting.key(); });
        const bool boreLoad = load != endOfLoads && load->key == meeting.key();
        Link link = linkFor(meeting);
        if (link.mass == 0 || !rests(step, meeting, boreLoad)) {
            continue;
        }
        link.least = meeting.separation.gap > tuning::slop ? -meeting.separation.gap / step.duration : 0;
        link.friction = blendOf(step, meeting.pair).friction;
        if (boreLoad) {
            link.normalImpulse = load->normal;
            link.tangentImpulse = load->tangent;
        }
        links_.push_back(link);
    }
}

/// Sequential impulses, starting from those of the last step.
void RestingContacts::solveVelocities() {
    const auto apply = [this](const Link& link, Vec2 impulse) {
        nodes_[link.a].velocity += impulse * nodes_[link.a].inverseMass;
        nodes_[link.b].velocity -= impulse * nodes_[link.b].inverseMass;
    };
    for (const Link& link : links_) {
        apply(link, link.normal * link.normalImpulse + perpendicular(link.normal) * link.tangentImpulse);
    }
    bool changed = true;
    for (int pass = passesFor(links_.size()); pass > 0 && changed; --pass) {
        changed = false;
        for (Link& link : links_) {
            const Vec2 relative = nodes_[link.a].velocity - nodes_[link.b].velocity;
            const Vec2 tangent = perpendicular(link.normal);
            const double normal =
                std::max(link.normalImpulse + (link.least - dot(relative, link.normal)) * link.mass, 0.0);
            const double grip = link.friction * normal;
            const double sideways =
                std::clamp(link.tangentImpulse - dot(relative, tangent) * link.mass, -grip, grip);
            const Vec2 impulse =
                link.normal * (normal - link.normalImpulse) + tangent * (sideways - link.tangentImpulse);
            link.normalImpulse = normal;
            link.tangentImpulse = sideways;
            apply(link, impulse);
            changed = changed || std::abs(impulse.x) + std::abs(impulse.z) > link.mass * stillness / 1000;
        }
    }
}

/// Also drops the links that bear no load.
void RestingContacts::storeLoads(Step& step) {
    std::erase_if(links_, [](const Link& link) { return link.normalImpulse <= link.mass * stillness; });
    step.state->loads.clear();
    records_.clear();
    for (const Link& link : links_) {
        const Pair pair = link.meeting->pair;
        step.state->loads.push_back({link.meeting->key(), link.normalImpulse, link.tangentImpulse});
        records_.push_back({.contact = step.contactOf(*link.meeting, ContactKind::Resting, 0),
                            .outcome = trace::Outcome::Rest,
                            .beforeA = step.poseOf(Other::mover(pair.a)),
                            .beforeB = step.poseOf(pair.b)});
        nodes_[link.a].supported = nodes_[link.b].supported = true;
        step.noteSupport(link.a, link.normal);
        if (link.b < step.bodyCount()) {
            nodes_[link.a].piled = nodes_[link.b].piled = true;
            step.noteSupport(link.b, -link.normal);
        }
    }
}

void RestingContacts::solveDrifts(const Step& step, std::span<const Meeting> meetings) {
    // In a pile, correcting all at once would overshoot, and correcting to nothing would never end.
    constexpr double pileRate = 0.3;
    driftLinks_.clear();
    bool anyOverlap = false;
    for (const Meeting& meeting : meetings) {
        Link link = linkFor(meeting);
        link.least = -meeting.separation.gap;
        if (link.b >= step.bodyCount()) {
            link.least = std::min(link.least, 0.0);
        } else if (nodes_[link.a].piled || nodes_[link.b].piled) {
            link.least -= tuning::give * scaleOf(step, meeting.pair);
            link.least *= link.least > 0 ? pileRate : 1;
        }
        if (link.mass > 0) {
            anyOverlap = anyOverlap || link.least > tuning::embedded;
            driftLinks_.push_back(link);
        }
    }
    for (int pass = passesFor(driftLinks_.size()) / 2; pass > 0 && anyOverlap; --pass) {
        for (Link& link : driftLinks_) {
            Node& a = nodes_[link.a];
            Node& b = nodes_[link.b];
            const double push =
                std::max((link.least - dot(a.drift - b.drift, link.normal)) * link.mass, -link.normalImpulse);
            link.normalImpulse += push;
            a.drift += link.normal * (push * a.inverseMass);
            b.drift -= link.normal * (push * b.inverseMass);
        }
    }
}

void RestingContacts::setPaths(Step& step) const {
    // A pile never solves exactly. A body in one is at rest once it has only crept for a while.
    constexpr std::uint8_t framesToCalm = 30;
    const double creep = 0.1 * length(step.world->settings().gravity) * step.duration;

    for (MoverIndex i = 0; i < step.bodyCount(); ++i) {
        const Node& node = nodes_[i];
        Mover& mover = step.movers[i];
        if (node.inverseMass == 0) {
            continue;
        }
        const double drift = length(node.drift);
        const double speed = length(node.velocity);
        std::uint8_t& calmFrames = step.state->bodies[i].calmFrames;
        const bool creeps = node.supported && node.crowded && speed < creep && drift < creep * step.duration;
        calmFrames = creeps ? std::min<std::uint8_t>(calmFrames + 1, framesToCalm) : 0;

        if (node.supported) {
            mover.velocity = speed < stillness || calmFrames == framesToCalm ? Vec2{} : node.velocity;
            mover.path = {mover.path.start, mover.velocity};
        }
        if (drift > 0 && calmFrames < framesToCalm) {
            mover.path.velocity +=
                node.drift * (std::min(1.0, 2 * mover.halfThickness() / drift) / step.duration);
        }
    }
}

} // namespace carom
