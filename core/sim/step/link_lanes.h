#pragma once

#include "core/sim/step/contact_solver.h"

#include <array>
#include <vector>

namespace carom::solver {

/// Four links that share no movable node, an array for each field. Lanes without a link have no mass, and
/// join the last node to itself.
struct alignas(32) LinkBundle {
    static constexpr std::uint32_t width = 4;
    using Lanes = std::array<double, width>;

    std::array<std::uint32_t, width> a;
    std::array<std::uint32_t, width> b;
    Lanes normalX;
    Lanes normalZ;
    Lanes mass;
    Lanes least;
    Lanes friction;
    Lanes pushNormal;
    Lanes pushTangent;
    Lanes lastNormal;
    Lanes lastTangent;
};

/// Links, bundled to be relaxed side by side. Any two that share a movable node keep their order, so the
/// bits are those of taking them one by one.
class LinkLanes {
public:
    /// The last node must be immovable.
    void load(std::span<const Node> nodes, std::span<const Link> links);
    /// One pass over all. Returns whether any needed a change.
    bool relax(std::span<Node> nodes, double momentum);
    void storePushes(std::span<Link> links) const;

private:
    /// Returns the number of bundles.
    std::uint32_t assignSeats(std::span<const Node> nodes, std::span<const Link> links);

    /// For each node, the first wave that has none of its links so far.
    std::vector<std::uint32_t> freeWave_;
    std::vector<std::uint32_t> nextSeatOfWave_;
    /// For each link, counting the lanes of all bundles.
    std::vector<std::uint32_t> seats_;
    std::vector<LinkBundle> bundles_;
};

/// With the processor's widest instructions.
bool relaxBundles(std::span<Node> nodes, std::span<LinkBundle> bundles, double momentum);

} // namespace carom::solver
