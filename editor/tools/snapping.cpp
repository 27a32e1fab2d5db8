#include "editor/tools/snapping.h"

#include "core/map/edit/pixels.h"
#include "editor/base/shown_units.h"
#include "editor/tools/walls/wall_snapping.h"

namespace carom::editor {
namespace {

constexpr double snapPixels = 6;
/// Only edges within this distance attract, or a busy map would snap everywhere.
constexpr double neighbourPixels = 200;

/// The nearest pair of edges so far, along one axis.
struct EdgeMatch {
    double Vec2::* axis;
    double distance;
    bool found = false;
    bool ownIsMax = false;
    double edge = 0;
    Aabb target = {};

    void consider(const Aabb& own, const Aabb& other) {
        for (const double candidate : {other.min.*axis, other.max.*axis}) {
            for (const bool isMax : {false, true}) {
                const double apart = std::abs(candidate - (isMax ? own.max : own.min).*axis);
                if (apart < distance) {
                    *this = {axis, apart, true, isMax, candidate, other};
                }
            }
        }
    }
};

void forNearbyCells(const Terrain& terrain, const Aabb& area, const std::function<void(const Aabb&)>& visit) {
    constexpr double maxCells = 2500;
    if (!terrain.hasArea() || !terrain.bounds().meets(area) ||
        std::max(area.size().x, area.size().z) > std::sqrt(maxCells) * terrain.cellSize) {
        return;
    }
    const Cell low = terrain.cellAt(area.min);
    const Cell high = terrain.cellAt(area.max);
    for (std::int32_t row = low.row; row < high.row + std::int64_t{1}; ++row) {
        for (std::int32_t column = low.column; column < high.column + std::int64_t{1}; ++column) {
            if (terrain.isBlocked({column, row})) {
                visit(terrain.boundsOf({column, row}));
            }
        }
    }
}

bool attracts(const IndexedObject& entry, const Aabb& area, SnapTargets targets) {
    return entry.extent.meets(area) && !entry.hidden &&
           (targets != SnapTargets::Unselected || !entry.selected) &&
           (targets != SnapTargets::Obstacles || !entry.body);
}

std::vector<Vec2> cornersOfShapes(const MapObject& object) {
    std::vector<Vec2> corners;
    for (const ShapePart& part : object.shapes) {
        const auto add = [&](std::span<const Vec2> points) {
            for (const Vec2 point : points) {
                corners.push_back(object.position + part.offset + point);
            }
        };
        if (const auto* polygon = std::get_if<Polygon>(&part.shape)) {
            add(polygon->points);
        } else if (const auto* box = std::get_if<Box>(&part.shape)) {
            add(cornersOf(*box));
        } else if (const auto* wall = std::get_if<WallShape>(&part.shape)) {
            appendWallCorners(*wall, object.position + part.offset, corners);
        }
    }
    return corners;
}

/// The nearest corner of a polygon, a wall or a rotated box. Snapping to bounding boxes misses these.
std::optional<Vec2> nearestCorner(const ToolContext& context, Vec2 point, SnapTargets targets) {
    double distance = context.camera.metres(snapPixels);
    const Aabb area = Aabb{point, point}.grown(distance);
    std::optional<Vec2> nearest;
    for (const IndexedObject& entry : context.document.index().entries()) {
        if (entry.form != IndexedObject::Form::Other || !attracts(entry, area, targets)) {
            continue;
        }
        for (const Vec2 corner : cornersOfShapes(*entry.object)) {
            if (length(corner - point) < distance) {
                distance = length(corner - point);
                nearest = corner;
            }
        }
    }
    return nearest;
}

/// The nearest edge of another object or a cell, along each axis.
std::array<EdgeMatch, 2> matchEdges(const ToolContext& context, const Aabb& box, const Pointer& pointer,
                                    SnapTargets targets) {
    const double reach = context.camera.metres(snapPixels);
    std::array<EdgeMatch, 2> matches{{{&Vec2::x, reach}, {&Vec2::z, reach}}};
    const auto consider = [&](const Aabb& other) {
        matches[0].consider(box, other);
        matches[1].consider(box, other);
    };
    if (context.options.snapToObjects && !pointer.control()) {
        const Aabb area = box.grown(context.camera.metres(neighbourPixels));
        for (const IndexedObject& entry : context.document.index().entries()) {
            if (attracts(entry, area, targets)) {
                consider(entry.extent);
                // Zoomed far out, a wall's faces cannot be told from its bounds.
                if (entry.form == IndexedObject::Form::Other &&
                    entry.extent.size().x + entry.extent.size().z > 8 * reach) {
                    forWallEdges(*entry.object, area, consider);
                }
            }
        }
        forNearbyCells(*context.document.map().terrain, box.grown(reach), consider);
    }
    return matches;
}

SnappedBox snapAgainst(const ToolContext& context, const Aabb& box, Vec2 anchor, const Pointer& pointer,
                       SnapTargets targets) {
    const std::array<EdgeMatch, 2> matches = matchEdges(context, box, pointer, targets);
    const SnapGrid grid = gridFor(context, pointer);
    SnappedBox snapped;
    for (const EdgeMatch& match : matches) {
        const auto axis = match.axis;
        const Component component = axis == &Vec2::x ? Component::X : Component::Z;
        const double own = (match.ownIsMax ? box.max : box.min).*axis;
        const double shift =
            match.found ? match.edge - own : grid.nearestLine(anchor.*axis, component) - anchor.*axis;
        for (const auto end : {&Aabb::min, &Aabb::max}) {
            const double edge = (box.*end).*axis;
            (snapped.box.*end).*axis = match.found && edge == own
                                           ? match.edge
                                           : settleOnPixel(roundEdited(edge + shift), component, grid.units);
        }
    }
    for (const EdgeMatch& match : matches) {
        if (match.found) {
            Aabb& guide = snapped.guides.emplace_back(snapped.box.merged(match.target));
            guide.min.*match.axis = guide.max.*match.axis = match.edge;
        }
    }
    return snapped;
}

} // namespace

SnapGrid gridFor(const ToolContext& context, const Pointer& pointer) {
    if (context.options.snapToGrid && !pointer.control()) {
        return shownGrid(context.options);
    }
    // Without the grid, round to the number of decimals that one pixel of the screen can resolve.
    return fineGrid(std::pow(10, std::floor(std::log10(context.camera.metres(1)))));
}

double snapLength(const ToolContext& context, double metres, const Pointer& pointer) {
    return gridFor(context, pointer).nearestLength(metres);
}

SnappedPoint snapPoint(const ToolContext& context, const Pointer& pointer, SnapTargets targets) {
    if (context.options.snapToObjects && !pointer.control()) {
        if (const std::optional<Vec2> corner = nearestCorner(context, pointer.at, targets)) {
            return {*corner, {}};
        }
    }
    SnappedBox snapped = snapAgainst(context, {pointer.at, pointer.at}, pointer.at, pointer, targets);
    return {snapped.box.min, std::move(snapped.guides)};
}

SnappedBox snapBox(const ToolContext& context, const Aabb& box, Vec2 anchor, const Pointer& pointer,
                   SnapTargets targets) {
    return snapAgainst(context, box, anchor, pointer, targets);
}

SnappedPoint snapPointFrom(const ToolContext& context, Vec2 from, const Pointer& pointer,
                           SnapTargets targets) {
    SnappedPoint snapped = snapPoint(context, pointer, targets);
    if (!pointer.shift()) {
        return snapped;
    }
    constexpr double tan22 = 0.4142;
    const Vec2 delta = snapped.at - from;
    if (std::abs(delta.z) <= std::abs(delta.x) * tan22) {
        return {{snapped.at.x, from.z}, {}};
    }
    if (std::abs(delta.x) <= std::abs(delta.z) * tan22) {
        return {{from.x, snapped.at.z}, {}};
    }
    return {{snapped.at.x, settleOnPixel(roundEdited(from.z + std::copysign(delta.x, delta.z)), Component::Z,
                                         shownUnits())},
            {}};
}

Vec2 offsetTo(Vec2 origin, Vec2 point) {
    const auto along = [](double from, double to) {
        return to == roundEdited(to) ? roundEdited(to - from) : to - from;
    };
    return {along(origin.x, point.x), along(origin.z, point.z)};
}

void paintGuides(Painter& painter, const Guides& guides) {
    for (const Aabb& guide : guides) {
        painter.line(guide.min, guide.max, {painter.theme().guide});
    }
}

void paintSnappedPoint(Painter& painter, const SnappedPoint& point) {
    paintGuides(painter, point.guides);
    painter.circle(point.at, painter.camera().metres(3), painter.theme().accent);
}

} // namespace carom::editor
