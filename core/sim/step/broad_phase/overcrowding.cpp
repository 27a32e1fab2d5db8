#include "core/sim/step/broad_phase/overcrowding.h"

#include "core/base/random.h"
#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

/// Only bodies of one kind can overcrowd each other, so a player still meets each coin of a heap.
auto crowdKindOf(const Mover& body) {
    return std::tuple(body.drive, body.surface->sensor, body.surface->layer);
}

/// The cell of a box's centre, in a grid whose sides are powers of two of at most half the box's size.
std::array<double, 4> sizedCellOf(const Aabb& box) {
    const auto sideFor = [](double size) { return std::ldexp(0.5, std::ilogb(size)); };
    const Vec2 side{sideFor(box.size().x), sideFor(box.size().z)};
    return {side.x, std::floor(box.centre().x / side.x), side.z, std::floor(box.centre().z / side.z)};
}

bool crowdEachOther(const Movers& movers, Pair pair, double time) {
    if (crowdKindOf(movers.load(pair.a)) != crowdKindOf(movers.load(pair.b.index))) {
        return false;
    }
    const Vec2 offset = movers.pathOf(pair.a, time).start - movers.pathOf(pair.b, time).start;
    bool isDeep = false;
    forPiecePairs(movers, pair, {offset, offset}, [&](const Convex& a, const Convex& b, std::uint32_t) {
        isDeep = isDeep || separation(a, offset, b).gap < -tuning::tangled * scaleOf(movers, pair);
    });
    return isDeep;
}

} // namespace

Scratch<MoverIndex> findOvercrowded(const Movers& movers, const SweptBounds& sweptBounds, double time) {
    Scratch<Aabb> boxes;
    std::vector<std::tuple<decltype(crowdKindOf({})), std::array<double, 4>, MoverIndex>> filed;
    for (MoverIndex body = 0; body < movers.bodyCount(); ++body) {
        boxes.push_back(movers.load(body).collider->bounds().moved(movers.pathOf(body, time).start));
        filed.emplace_back(crowdKindOf(movers.load(body)), sizedCellOf(boxes.back()), body);
    }
    std::ranges::sort(filed);
    const std::unique_ptr<SpatialIndex> index = makeIndex(Broadphase::Grid);
    index->build(boxes);

    Scratch<MoverIndex> bodies;
    Scratch<ItemIndex> near;
    MoverIndex last = noMover;
    for (const auto& [kind, cell, body] : filed) {
        const auto crowds = [&, one = body](MoverIndex other) {
            return other != one && other != noMover &&
                   crowdEachOther(movers, Pair::ofMovers(one, other), time);
        };
        // In a dense crowd the last body is in the same cell, so only one body of each cell must search.
        bool isCrowded = sweptBounds.isOvercrowded(body) || crowds(last);
        if (!isCrowded) {
            near.clear();
            index->query(boxes[body], near);
            isCrowded = std::ranges::any_of(near, crowds);
        }
        if (isCrowded) {
            bodies.push_back(body);
        }
        last = body;
    }
    std::ranges::sort(bodies);
    return bodies;
}

Vec2 driftOf(const Movers& movers, const Mover& body) {
    if (!body.isFree() || body.surface->sensor || !body.surface->meets(*body.surface)) {
        return {};
    }
    // Less than half its thickness, so that a discrete mode pushes it back out of a wall on the same side.
    constexpr double mostShare = 0.9;
    Random random(mixBits(static_cast<std::uint64_t>(movers.world().settings().seed)) +
                  static_cast<std::uint64_t>(body.id));
    const Vec2 direction = directionAt(random.between(0, 360));
    return direction * (mostShare * body.halfThickness() * std::sqrt(random.between(0, 1)));
}

} // namespace carom
