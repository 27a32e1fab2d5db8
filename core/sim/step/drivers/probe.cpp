#include "core/sim/step/drivers/probe.h"

#include "core/sim/step/drivers/slide.h"

namespace carom {

Scratch<Hit> probe(Step& step, MoverIndex character, Vec2 from, Vec2 way, double reach) {
    const Trajectory path{from, way};
    Scratch<ColliderRef> solids;
    step.broadPhase.findSolids(character, step.movers.load(character).boundsOver(path.bounds(reach)), solids);

    Scratch<Hit> hits;
    for (const ColliderRef solid : solids) {
        const Trajectory still{step.movers.pathOf(solid, step.movers.load(character).since).start, {}};
        if (const auto hit = step.untraced(
                [&] { return timeOfImpact(step, {character, solid}, path, still, reach, 0); })) {
            hits.push_back(*hit);
        }
    }
    if (!hits.empty()) {
        const double nearest = std::ranges::min_element(hits, {}, &Hit::time)->time;
        std::erase_if(hits, [&](const Hit& hit) { return hit.time > nearest + tuning::simultaneous; });
    }
    return hits;
}

std::optional<Hit> widestGround(const Mover& mover, std::span<const Hit> hits) {
    FirstHit ground(1);
    for (const Hit& hit : hits) {
        if (standsOn(mover, hit.manifold.separation.normal)) {
            ground.offer(hit);
        }
    }
    return ground.get();
}

} // namespace carom
