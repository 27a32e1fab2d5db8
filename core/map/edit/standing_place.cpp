#include "core/map/edit/standing_place.h"

#include "core/map/compile/server_map.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// The solids in an area, as boxes.
std::vector<Aabb> solidBoxesIn(const Map& map, const Aabb& area, double level) {
    Map nearby;
    nearby.settings.startPoint.y = level;
    nearby.settings.world = map.settings.world;
    nearby.settings.exportTolerance = map.settings.exportTolerance;
    for (const ObjectPtr& object : map.objects) {
        if (object->isObstacle() && !object->sensor && object->extent().meets(area) &&
            nearby.isAtPlayerHeight(*object)) {
            nearby.objects.push_back(object);
        }
    }
    std::vector<Aabb> boxes;
    if (const Result<ServerMap> server = compileServerMap(nearby)) {
        for (const ServerObstacle& obstacle : server->obstacles) {
            if (const Aabb box = Aabb::between(obstacle.bounds.min, obstacle.bounds.max); box.meets(area)) {
                boxes.push_back(box);
            }
        }
    }
    if (const Terrain& terrain = *map.terrain; terrain.hasArea()) {
        const Cell low = terrain.cellAt(area.min);
        const Cell high = terrain.cellAt(area.max);
        for (int row = std::max(low.row, 0); row <= high.row && row < std::ssize(terrain.rows); ++row) {
            for (int column = std::max(low.column, 0);
                 column <= high.column && column < std::ssize(terrain.rows[row]); ++column) {
                if (terrain.isBlocked({column, row})) {
                    boxes.push_back(terrain.boundsOf({column, row}));
                }
            }
        }
    }
    return boxes;
}

/// The open box of the places at which the figure overlaps a solid. Its edges are rounded as an edit rounds,
/// and outward where that would leave an overlap.
Aabb placesClosedBy(const Aabb& solid, const Aabb& figure) {
    constexpr double grain = 1e-6;
    Aabb closed{roundEdited(solid.min - figure.max), roundEdited(solid.max - figure.min)};
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (closed.min.*axis + figure.max.*axis > solid.min.*axis) {
            closed.min.*axis = roundEdited(closed.min.*axis - grain);
        }
        if (closed.max.*axis + figure.min.*axis < solid.max.*axis) {
            closed.max.*axis = roundEdited(closed.max.*axis + grain);
        }
    }
    return closed;
}

/// The nearest open heights below and above a point. Both are its own if it is open. `closed` is in order of
/// its lower edges.
std::pair<double, double> openHeightsAround(std::span<const Aabb> closed, Vec2 point) {
    double low = -std::numeric_limits<double>::infinity();
    double high = low;
    for (const Aabb& box : closed) {
        if (box.min.x >= point.x || box.max.x <= point.x) {
            continue;
        }
        if (box.min.z >= high) {
            if (box.min.z >= point.z) {
                break;
            }
            low = box.min.z;
        }
        high = std::max(high, box.max.z);
    }
    return high > point.z ? std::pair{low, high} : std::pair{point.z, point.z};
}

/// The nearest open place lies straight above or below the point, or on the line of some box's side.
std::optional<Vec2> nearestOpenPlace(std::span<const Aabb> closed, Vec2 point, double reach,
                                     double downwardCost) {
    std::vector<double> columns{point.x};
    columns.reserve(2 * closed.size() + 1);
    for (const Aabb& box : closed) {
        columns.insert(columns.end(), {box.min.x, box.max.x});
    }
    std::ranges::sort(columns, {}, [&](double x) { return std::pair{std::abs(x - point.x), x}; });
    columns.erase(std::ranges::unique(columns).begin(), columns.end());

    std::optional<Vec2> nearest;
    double least = reach;
    for (const double x : columns) {
        if (std::abs(x - point.x) >= least) {
            break;
        }
        const auto [below, above] = openHeightsAround(closed, {x, point.z});
        for (const double z : {above, below}) {
            if (const double cost = std::hypot(x - point.x, (z - point.z) * (z < point.z ? downwardCost : 1));
                cost < least) {
                least = cost;
                nearest = Vec2{x, z};
            }
        }
    }
    return nearest;
}

Vec2 settledOnGround(std::span<const Aabb> closed, Vec2 place, double longestDrop) {
    std::optional<double> ground;
    for (const Aabb& box : closed) {
        if (box.min.x < place.x && place.x < box.max.x && box.max.z <= place.z &&
            box.max.z > ground.value_or(place.z - longestDrop)) {
            ground = box.max.z;
        }
    }
    return {place.x, ground.value_or(place.z)};
}

} // namespace

std::vector<ObjectKey> charactersOnStart(const Map& map) {
    const MapSettings& settings = map.settings;
    std::vector<ObjectKey> keys;
    for (const ObjectPtr& object : map.objects) {
        if (!object->isBody() || object->controller.kind == ControllerKind::None) {
            continue;
        }
        const GroupState group = settings.stateOfGroup(object->group);
        if (!group.hidden && !group.locked &&
            object->extent()
                .grown(settings.world.playerRadius / 2)
                .contains(settings.startPoint.onGround())) {
            keys.push_back(object->key);
        }
    }
    return keys;
}

std::optional<Vec2> nearestStandingPlace(const Map& map, const Vec3& point, const Aabb& figure) {
    const double reach = 4 * std::max(figure.size().x, figure.size().z);
    const Aabb area = figure.moved(point.onGround()).grown(reach + figure.size().z);
    std::vector<Aabb> closed = solidBoxesIn(map, area, point.y);
    for (Aabb& box : closed) {
        box = placesClosedBy(box, figure);
    }
    std::ranges::sort(closed, {}, [](const Aabb& box) { return box.min.z; });
    const bool falls = map.settings.world.gravity.z < 0;
    const std::optional<Vec2> place = nearestOpenPlace(closed, point.onGround(), reach, falls ? 2 : 1);
    return place && falls ? settledOnGround(closed, *place, figure.size().z / 2) : place;
}

} // namespace carom
