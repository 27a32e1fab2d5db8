#include "core/capture/placement.h"

#include "core/base/limits.h"
#include "core/map/edit/pixels.h"

#include <algorithm>

namespace carom {
namespace {

Convex inGameUnits(const Convex& piece, const Units& units) {
    // Without the error of a map's rounding, an edge on a whole pixel stays on it.
    const auto shown = [&](Vec2 point) {
        return Vec2{units.toTyped(point.x, Unit::Position, Component::X),
                    units.toTyped(point.z, Unit::Position, Component::Z)};
    };
    if (const auto* disc = std::get_if<Disc>(&piece)) {
        return Disc{shown(disc->centre), units.toTyped(disc->radius, Unit::Metres)};
    }
    if (const auto* box = std::get_if<Aabb>(&piece)) {
        return Aabb::between(shown(box->min), shown(box->max));
    }
    std::vector<Vec2> corners;
    corners.reserve(std::get<Hull>(piece).edges().size());
    for (const Edge& edge : std::get<Hull>(piece).edges()) {
        corners.push_back(units.toShown(edge.start, Unit::Position));
    }
    if (units.yDown) {
        std::ranges::reverse(corners);
    }
    return Hull(corners);
}

} // namespace

Units unitsOf(const Capture& capture, const Map* map) {
    if (map == nullptr) {
        return {.inPixels = capture.inPixels,
                .perMetre = capture.inPixels ? MapPixels().perMetre : 1,
                .yDown = capture.yDown};
    }
    return map->settings.pixels ? unitsOf(map->settings) : Units{.inPixels = capture.inPixels};
}

ShapePart placeOnMap(const Hitbox& hitbox, const Units& units) {
    const Vec2 centre = units.fromShown(hitbox.bounds.centre(), Unit::Position);
    const auto inMetres = [&](double size) {
        return std::max(units.fromShown(size, Unit::Metres), limits::smallestSize);
    };
    if (hitbox.kind == HitboxKind::Circle) {
        return {Circle{inMetres(hitbox.radius())}, centre};
    }
    if (hitbox.kind == HitboxKind::Rect) {
        return {Box{{inMetres(hitbox.bounds.size().x), inMetres(hitbox.bounds.size().z)}}, centre};
    }
    Polygon polygon;
    polygon.points.reserve(hitbox.points.size());
    for (const Vec2 point : hitbox.points) {
        polygon.points.push_back(units.fromShown(point - hitbox.bounds.centre(), Unit::Offset));
    }
    return {std::move(polygon), centre};
}

std::vector<MapSolid> solidsOf(const Map& map, const Units& units) {
    std::vector<MapSolid> solids;
    if (const Terrain& terrain = *map.terrain; terrain.hasArea()) {
        terrain.forBlockedCells([&](Cell cell) {
            solids.push_back(
                {cell, "terrain", spell(Party(cell)), false, {inGameUnits(terrain.boundsOf(cell), units)}});
        });
    }
    for (const ObjectPtr& object : map.objects) {
        if (!object->isObstacle() || object->sensor || !object->path.points.empty() ||
            !map.isAtPlayerHeight(*object)) {
            continue;
        }
        std::vector<Convex> pieces = piecesOf(*object);
        for (Convex& piece : pieces) {
            piece = inGameUnits(piece, units);
        }
        if (!pieces.empty()) {
            solids.push_back({object->id, object->type, object->label(), object->oneWay, std::move(pieces)});
        }
    }
    return solids;
}

} // namespace carom
