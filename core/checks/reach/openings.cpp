#include "core/checks/reach/openings.h"

#include "core/base/limits.h"

namespace carom {

Openings openingsNear(const World& world, const Aabb& figure, Vec2 reach) {
    Openings found;
    const auto solidsAt = [&](const Aabb& area) {
        std::vector<ItemIndex> pieces;
        world.pieceIndex().query(area, pieces);
        found.piecesSeen += pieces.size();
        std::erase_if(pieces, [&](ItemIndex piece) { return world.fixtureOf(piece).surface.sensor; });
        std::ranges::sort(pieces);
        return pieces;
    };
    const double half = figure.size().x / 2;
    for (const ItemIndex piece : solidsAt(
             {figure.min - Vec2{reach.x, openingMargin}, {figure.max.x + reach.x, figure.min.z + reach.z}})) {
        const Aabb box = boundsOf(world.pieces()[piece].convex);
        const bool isBelow = box.max.z < figure.min.z + openingMargin;
        if (!isBelow && (box.min.z < figure.max.z || world.fixtureOf(piece).surface.oneWay)) {
            continue;
        }
        // Just inside the face that the figure would meet, where a flush neighbour shows that it is no edge.
        const double level = isBelow ? box.max.z - openingMargin : box.min.z + openingMargin;
        for (const double x : {box.min.x - half - openingMargin, box.max.x + half + openingMargin}) {
            if (std::abs(x - figure.centre().x) <= reach.x && found.piecesSeen < limits::piecesTested &&
                solidsAt({{x - half, level}, {x + half, level}}).empty()) {
                found.places.push_back(x);
            }
        }
    }
    return found;
}

} // namespace carom
