#include "core/timeline/breakpoint.h"

#include <algorithm>
#include <bit>

namespace carom {
namespace {

constexpr int jitterFrames = 32;

bool concerns(const World& world, const Breakpoint& breakpoint, const Party& a, const Party& b) {
    switch (breakpoint.kind) {
    case BreakOn::Object:
    case BreakOn::Sensor:
        return world.standsFor(breakpoint.a, a) || world.standsFor(breakpoint.a, b);
    case BreakOn::Pair:
        return (world.standsFor(breakpoint.a, a) && world.standsFor(breakpoint.b, b)) ||
               (world.standsFor(breakpoint.b, a) && world.standsFor(breakpoint.a, b));
    default:
        return true;
    }
}

std::optional<BreakHit> findCrossing(const World& world, const StepReport& report,
                                     const Breakpoint& breakpoint) {
    for (const SensorEvent& event : report.sensorEvents) {
        if (concerns(world, breakpoint, event.body, event.other)) {
            return BreakHit{0, BreakOn::Sensor, event.body, event.other, event.crossing};
        }
    }
    return std::nullopt;
}

std::optional<BreakHit> findContact(const World& world, const StepReport& report,
                                    std::span<const std::size_t> begun, const Breakpoint& breakpoint) {
    for (const std::size_t place : begun) {
        if (const Contact& contact = report.contacts[place];
            concerns(world, breakpoint, contact.a, contact.b)) {
            return BreakHit{0, breakpoint.kind, contact.a, contact.b};
        }
    }
    return breakpoint.kind == BreakOn::AnyContact ? std::nullopt : findCrossing(world, report, breakpoint);
}

std::optional<BreakHit> findTunnelling(const StepReport& report) {
    const auto found = std::ranges::find(report.tunnelled, true, &Tunnelling::through);
    return found == report.tunnelled.end()
               ? std::nullopt
               : std::optional(BreakHit{0, BreakOn::Tunnelling, found->a, found->b});
}

/// The first body of which something has just become true.
template <class Holds>
std::optional<BreakHit> findOnset(BreakOn kind, const State& before, const State& after, const Holds& holds) {
    for (const Body& body : after.bodies) {
        if (const Body* earlier = holds(body) ? before.find(body.id) : nullptr; earlier && !holds(*earlier)) {
            return BreakHit{0, kind, body.id};
        }
    }
    return std::nullopt;
}

bool isOffMap(const World& world, const Body& body, Aabb area) {
    const BodyDefinition& definition = world.bodies()[body.definition];
    // A body above the map has not left it if gravity will bring it back.
    if (world.settings().gravity.z * definition.gravityScale < 0) {
        area.max.z = std::numeric_limits<double>::infinity();
    }
    return !definition.collider.bounds().moved(body.position).meets(area);
}

} // namespace

std::int64_t BreakpointMonitor::leadFor(std::span<const Breakpoint> breakpoints) {
    const bool seeksJitter =
        std::ranges::find(breakpoints, BreakOn::Jitter, &Breakpoint::kind) != breakpoints.end();
    return seeksJitter ? 2 * jitterFrames + 2 : 2;
}

BreakpointMonitor::Touch BreakpointMonitor::touchOf(const Contact& contact) {
    if (const auto* other = std::get_if<ObjectId>(&contact.b)) {
        return {std::min(contact.a, *other), std::max(contact.a, *other), 0, contact.depth};
    }
    const Vec2 normal = contact.normal;
    const int axis = std::abs(normal.x) > std::abs(normal.z) ? 1 : 2;
    return {contact.a, contact.a, (axis == 1 ? normal.x : normal.z) < 0 ? -axis : axis, contact.depth};
}

const BreakpointMonitor::Touch* BreakpointMonitor::earlier(const Contact& contact) const {
    const auto key = touchOf(contact).key();
    const auto found = std::ranges::lower_bound(touches_, key, {}, &Touch::key);
    return found != touches_.end() && found->key() == key ? &*found : nullptr;
}

std::optional<BreakHit> BreakpointMonitor::observe(const World& world, const State& before,
                                                   const State& after, const StepReport& report,
                                                   std::span<const Breakpoint> breakpoints,
                                                   const Aabb& area) {
    begun_.clear();
    for (std::size_t place = 0; place < report.contacts.size(); ++place) {
        const Contact& contact = report.contacts[place];
        // An impact after free flight is always new. One at the very start of the step continues a contact.
        constexpr double atOnce = 1e-4;
        if ((contact.kind == ContactKind::Impact && contact.time > atOnce) ||
            (earlier(contact) == nullptr &&
             (begun_.empty() || touchOf(report.contacts[begun_.back()]).key() != touchOf(contact).key()))) {
            begun_.push_back(place);
        }
    }

    std::optional<BreakHit> hit;
    for (const Breakpoint& breakpoint : breakpoints) {
        std::optional<BreakHit> found;
        switch (breakpoint.kind) {
        case BreakOn::AnyContact:
        case BreakOn::Object:
        case BreakOn::Pair:
            found = findContact(world, report, begun_, breakpoint);
            break;
        case BreakOn::Sensor:
        case BreakOn::AnySensor:
            found = findCrossing(world, report, breakpoint);
            break;
        case BreakOn::Tunnelling:
            found = findTunnelling(report);
            break;
        case BreakOn::DeepOverlap:
            found = findDeepOverlap(report, breakpoint.depth);
            break;
        case BreakOn::Jitter:
            found = findJitter(world, before, after);
            break;
        case BreakOn::Stuck:
            found = findOnset(breakpoint.kind, before, after, [](const Body& body) { return body.stuck; });
            break;
        case BreakOn::LeavingMap:
            found = findOnset(breakpoint.kind, before, after,
                              [&](const Body& body) { return isOffMap(world, body, area); });
            break;
        case BreakOn::Finding:
            break;
        }
        if (found && (!hit || (found->kind >= BreakOn::Tunnelling && hit->kind < BreakOn::Tunnelling))) {
            hit = found;
            hit->frame = after.frame;
        }
    }

    touches_.clear();
    std::ranges::transform(report.contacts, std::back_inserter(touches_), touchOf);
    std::ranges::sort(touches_, {}, [](const Touch& touch) { return std::pair(touch.key(), -touch.depth); });
    return hit;
}

std::optional<BreakHit> BreakpointMonitor::findDeepOverlap(const StepReport& report, double depth) const {
    for (const Contact& contact : report.contacts) {
        if (contact.depth <= depth) {
            continue;
        }
        if (const Touch* touch = earlier(contact); !touch || touch->depth <= depth) {
            return BreakHit{
                .kind = BreakOn::DeepOverlap, .body = contact.a, .other = contact.b, .depth = contact.depth};
        }
    }
    return std::nullopt;
}

/// A body jitters when it makes only small moves, and half of them reverse the one before.
std::optional<BreakHit> BreakpointMonitor::findJitter(const World& world, const State& before,
                                                      const State& after) {
    constexpr double leastMove = 1e-5;
    std::optional<BreakHit> hit;
    std::vector<JitterHistory> histories;
    histories.reserve(after.bodies.size());
    auto known = jitter_.begin();
    for (const Body& body : after.bodies) {
        known =
            std::find_if(known, jitter_.end(), [&](const JitterHistory& old) { return old.body >= body.id; });
        JitterHistory& history = histories.emplace_back(
            known != jitter_.end() && known->body == body.id ? *known : JitterHistory{body.id});
        const Body* was = before.find(body.id);
        const Vec2 move = was ? body.position - was->position : Vec2{};
        const bool reverses = dot(move, history.lastMove) < 0 && length(move) > leastMove;
        const bool isSmall = length(move) < world.bodies()[body.definition].collider.thickness() / 4;
        history.lastMove = move;
        history.reversed = isSmall ? history.reversed << 1U | (reverses ? 1U : 0U) : 0;
        const bool jitters = std::popcount(history.reversed) >= jitterFrames / 2;
        if (jitters && history.jittering == 0 && !hit) {
            hit = BreakHit{0, BreakOn::Jitter, body.id};
        }
        history.jittering = history.jittering << 1U | (jitters ? 1U : 0U);
    }
    jitter_ = std::move(histories);
    return hit;
}

} // namespace carom
