#include "editor/tools/walls/wall_spots.h"

#include "core/map/edit/walls.h"
#include "editor/tools/snapping.h"

#include <algorithm>

namespace carom::editor {

double WallSpot::wayBetween(double from, double to) const {
    return wall.closed ? std::remainder(to - from, line.size()) : to - from;
}

std::optional<std::size_t> WallSpot::opening(double margin) const {
    const auto beyondJamb = [&](const WallOpening& one) {
        return std::abs(wayBetween(one.at, place)) - one.width / 2;
    };
    const auto nearest = std::ranges::min_element(wall.openings, {}, beyondJamb);
    if (nearest == wall.openings.end() || beyondJamb(*nearest) > margin) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(nearest - wall.openings.begin());
}

double WallSpot::snapped(const ToolContext& context, double at, const Pointer& pointer) const {
    at = line.within(at);
    const bool snaps = context.options.snapToGrid && !pointer.control();
    if (snaps && ringRadiusOf(wall)) {
        // On a large ring, 5° would be a long way.
        const double step =
            line.size() / 72 /
            std::ceil(line.size() / 72 / std::max(1.0, shownGrid(context.options).stepInMetres()));
        return std::round(at / step) * step;
    }
    const WallRun& run = line.runAt(at);
    if (const double middle = (run.start + run.end) / 2;
        snaps && std::abs(at - middle) <= context.camera.metres(4)) {
        return middle;
    }
    // Along an axis, the grid is the map's. On a slant it starts at the corner.
    const SnapGrid grid = gridFor(context, pointer);
    return run.isAlongAxis() ? run.placeNearest(grid.nearestPoint(origin + run.pointAt(at)) - origin)
                             : std::min(run.start + grid.nearestLength(at - run.start), run.end);
}

std::vector<WallSpot> wallSpotsNear(const ToolContext& context, Vec2 point, double margin) {
    const Aabb area = Aabb{point, point}.grown(margin);
    std::vector<WallSpot> spots;
    for (const IndexedObject& entry : context.document.index().entries()) {
        if (entry.form != IndexedObject::Form::Other || !entry.extent.meets(area) || !entry.isSelectable() ||
            (entry.moves && context.runController.isActive())) {
            continue;
        }
        for (std::size_t shape = 0; shape < entry.object->shapes.size(); ++shape) {
            const ShapePart& part = entry.object->shapes[shape];
            const auto* wall = std::get_if<WallShape>(&part.shape);
            if (wall == nullptr) {
                continue;
            }
            const Vec2 origin = entry.object->position + part.offset;
            CentreLine line(*wall);
            const double place = line.placeNearest(point - origin);
            if (const double away = length(origin + line.pointAt(place) - point);
                away <= wall->thickness / 2 + margin) {
                spots.push_back({entry.key, shape, origin, *wall, std::move(line), place, away});
            }
        }
    }
    std::ranges::sort(spots, [](const WallSpot& a, const WallSpot& b) {
        return std::tie(a.distance, b.key, b.shape) < std::tie(b.distance, a.key, a.shape);
    });
    return spots;
}

std::vector<WallSpot> wallSpotsAlong(const ToolContext& context, const WallSpot& spot, double at) {
    constexpr double parallel = 1e-3;
    const ObjectIndex& index = context.document.index();
    std::vector<WallSpot> spots =
        wallSpotsNear(context, spot.pointAt(at), spot.wall.thickness / 2 + wallRounding);
    std::erase_if(spots, [&](const WallSpot& other) {
        const Vec2 direction = other.line.runAt(other.place).direction;
        return (other.key == spot.key && other.shape == spot.shape) ||
               std::abs(cross(direction, spot.line.runAt(at).direction)) > parallel ||
               std::abs(dot(direction, other.pointAt(other.place) - spot.pointAt(at))) > wallRounding ||
               index.find(other.key)->dimmed != index.find(spot.key)->dimmed;
    });
    spots.insert(spots.begin(), spot)->place = at;
    return spots;
}

} // namespace carom::editor
