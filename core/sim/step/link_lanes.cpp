#include "core/sim/step/link_lanes.h"

#include <algorithm>
#include <utility>

namespace carom::solver {

/// Each link joins the first wave after those of its nodes' earlier links. Waves fill whole bundles.
std::uint32_t LinkLanes::assignSeats(std::span<const Node> nodes, std::span<const Link> links) {
    // Waves are kept short, so that the bundles being filled, and the nodes in use, stay in the cache.
    constexpr std::uint32_t mostInWave = 4 * LinkBundle::width;
    freeWave_.assign(nodes.size(), 0);
    nextSeatOfWave_.assign(links.size() + 1, 0);
    seats_.resize(links.size());
    std::uint32_t waves = 0;
    std::uint32_t firstOpen = 0;
    auto seat = seats_.begin();
    for (const Link& link : links) {
        const std::uint32_t wave = std::max({freeWave_[link.a], freeWave_[link.b], firstOpen});
        freeWave_[link.a] = nodes[link.a].inverseMass > 0 ? wave + 1 : 0;
        freeWave_[link.b] = nodes[link.b].inverseMass > 0 ? wave + 1 : 0;
        if (++nextSeatOfWave_[wave] == mostInWave) {
            firstOpen = wave + 1;
        }
        waves = std::max(waves, wave + 1);
        *seat++ = wave;
    }
    std::uint32_t bundles = 0;
    for (std::uint32_t& next : std::span(nextSeatOfWave_).first(waves)) {
        bundles +=
            (std::exchange(next, bundles * LinkBundle::width) + LinkBundle::width - 1) / LinkBundle::width;
    }
    for (std::uint32_t& waveThenSeat : seats_) {
        waveThenSeat = nextSeatOfWave_[waveThenSeat]++;
    }
    return bundles;
}

void LinkLanes::load(std::span<const Node> nodes, std::span<const Link> links) {
    LinkBundle empty{};
    empty.a.fill(static_cast<std::uint32_t>(nodes.size() - 1));
    empty.b = empty.a;
    bundles_.assign(assignSeats(nodes, links), empty);
    auto seat = seats_.begin();
    for (const Link& link : links) {
        LinkBundle& bundle = bundles_[*seat / LinkBundle::width];
        const std::uint32_t lane = *seat++ % LinkBundle::width;
        bundle.a[lane] = link.a;
        bundle.b[lane] = link.b;
        bundle.normalX[lane] = link.normal.x;
        bundle.normalZ[lane] = link.normal.z;
        bundle.mass[lane] = link.mass;
        bundle.least[lane] = link.least;
        bundle.friction[lane] = link.friction;
        bundle.pushNormal[lane] = link.push.normal;
        bundle.pushTangent[lane] = link.push.tangent;
    }
}

bool LinkLanes::relax(std::span<Node> nodes, double momentum) {
    return relaxBundles(nodes, bundles_, momentum);
}

void LinkLanes::storePushes(std::span<Link> links) const {
    auto seat = seats_.begin();
    for (Link& link : links) {
        const LinkBundle& bundle = bundles_[*seat / LinkBundle::width];
        const std::uint32_t lane = *seat++ % LinkBundle::width;
        link.push = {bundle.pushNormal[lane], bundle.pushTangent[lane]};
    }
}

} // namespace carom::solver
