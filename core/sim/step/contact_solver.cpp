#include "core/sim/step/contact_solver.h"

#include "core/sim/step/link_lanes.h"

#include <algorithm>

namespace carom::solver {
namespace {

/// Returns the size of the push.
double apply(std::span<Node> nodes, const Link& link, Push push) {
    const Vec2 impulse = link.normal * push.normal + perpendicular(link.normal) * push.tangent;
    nodes[link.a].motion += impulse * nodes[link.a].inverseMass;
    nodes[link.b].motion -= impulse * nodes[link.b].inverseMass;
    return std::abs(push.normal) + std::abs(push.tangent);
}

/// Returns whether the link needed any change.
bool relax(std::span<Node> nodes, Link& link, double momentum) {
    const Push ahead{link.push.normal + (link.push.normal - link.lastPush.normal) * momentum,
                     link.push.tangent + (link.push.tangent - link.lastPush.tangent) * momentum};
    const Vec2 relative = nodes[link.a].motion - nodes[link.b].motion;
    const double normal = std::max(ahead.normal + (link.least - dot(relative, link.normal)) * link.mass, 0.0);
    const double grip = link.friction * normal;
    const double tangent =
        std::min(std::max(ahead.tangent - cross(link.normal, relative) * link.mass, -grip), grip);
    link.lastPush = link.push;
    link.push = {normal, tangent};
    return apply(nodes, link, {normal - ahead.normal, tangent - ahead.tangent}) > link.mass * leastChange;
}

/// Sequential impulses with Nesterov's momentum: each pass starts a little further along the way that the
/// last one went. Without it, a load takes about n² passes to reach the foot of a pile n bodies high.
template <class RelaxAll>
void iterate(std::span<Node> nodes, std::span<const Link> links, int passes, const RelaxAll& relaxAll) {
    constexpr double mostMomentum = 0.9;
    for (const Link& link : links) {
        if (link.push.normal != 0) {
            apply(nodes, link, link.push);
        }
    }
    bool changed = true;
    for (int pass = 0; pass < passes && changed; ++pass) {
        const double momentum =
            pass > 1 && pass < passes - 1 ? std::min((pass - 1.0) / (pass + 2), mostMomentum) : 0;
        for (Node& node : nodes) {
            const Vec2 reached = node.motion;
            node.motion += (reached - node.lastMotion) * momentum;
            node.lastMotion = reached;
        }
        changed = relaxAll(momentum);
    }
}

} // namespace

void solveInTurn(std::span<Node> nodes, std::span<Link> links, int passes) {
    iterate(nodes, links, passes, [&](double momentum) {
        bool changed = false;
        for (Link& link : links) {
            changed = relax(nodes, link, momentum) || changed;
        }
        return changed;
    });
}

void solve(std::span<Node> nodes, std::span<Link> links, int passes, LinkLanes& lanes) {
    constexpr std::size_t few = 32;
    if (links.size() < few) {
        solveInTurn(nodes, links, passes);
        return;
    }
    lanes.load(nodes, links);
    iterate(nodes, links, passes, [&](double momentum) { return lanes.relax(nodes, momentum); });
    lanes.storePushes(links);
}

} // namespace carom::solver
