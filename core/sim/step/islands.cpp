#include "core/sim/step/islands.h"

#include <algorithm>
#include <numeric>

namespace carom::solver {
namespace {

std::uint32_t movableEnd(std::span<const Node> nodes, const Link& link) {
    return nodes[link.a].inverseMass > 0 ? link.a : link.b;
}

} // namespace

std::uint32_t Islands::findRoot(std::uint32_t node) {
    while (root_[node] != node) {
        node = root_[node] = root_[root_[node]];
    }
    return node;
}

void Islands::find(std::span<const Node> nodes, std::span<const Link> links) {
    root_.resize(nodes.size());
    std::iota(root_.begin(), root_.end(), 0);
    for (const Link& link : links) {
        if (nodes[link.a].inverseMass > 0 && nodes[link.b].inverseMass > 0) {
            const std::uint32_t a = findRoot(link.a);
            const std::uint32_t b = findRoot(link.b);
            root_[std::max(a, b)] = std::min(a, b);
        }
    }
    islands_.assign(nodes.size(), {});
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        root_[node] = findRoot(node);
        ++islands_[root_[node]].nodes;
    }
    for (const Link& link : links) {
        const std::uint32_t movable = movableEnd(nodes, link);
        const Node& other = nodes[movable == link.a ? link.b : link.a];
        Island& island = islands_[root_[movable]];
        island.isLinked = true;
        if (other.inverseMass == 0 && !island.anchored) {
            island.anchored = true;
            island.anchorMotion = other.motion;
        }
    }
}

void Islands::trimGuesses(std::span<const Node> nodes, std::span<Link> links, std::uint32_t smallerThan) {
    if (std::ranges::none_of(
            islands_, [&](const Island& island) { return island.nodes < smallerThan && island.isLinked; })) {
        return;
    }
    trims_.assign(nodes.size(), {});
    impulses_.assign(nodes.size(), {});
    for (const Link& link : links) {
        if (const std::uint32_t root = root_[movableEnd(nodes, link)]; islands_[root].nodes < smallerThan) {
            const Vec2 impulse =
                link.normal * link.push.normal + perpendicular(link.normal) * link.push.tangent;
            impulses_[link.a] += impulse;
            impulses_[link.b] -= impulse;
            trims_[root].needed +=
                link.least * link.push.normal - dot(nodes[link.a].motion - nodes[link.b].motion, impulse);
        }
    }
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        trims_[root_[node]].given += lengthSquared(impulses_[node]) * nodes[node].inverseMass;
    }
    for (Link& link : links) {
        if (const auto [needed, given] = trims_[root_[movableEnd(nodes, link)]];
            needed < given * (1 - stillness)) {
            const double share = needed > 0 ? needed / given : 0;
            link.push = {link.push.normal * share, link.push.tangent * share};
        }
    }
}

} // namespace carom::solver
