#include "core/compare/parts/geometry.h"

#include "core/compare/parts/versions.h"
#include "core/map/edit/compound.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Whether rounding each edge to 1e-6 m cannot explain the difference.
bool differsBeyondRounding(Vec2 a, Vec2 b) {
    constexpr double rounding = 1.5e-6;
    return std::abs(a.x - b.x) > rounding || std::abs(a.z - b.z) > rounding;
}

bool hasSameNumbers(const MapObject& a, const MapObject& b) {
    if (a.shapes.empty() || b.shapes.empty()) {
        // A box along the axes may be written with a shape or without.
        return a.isPlainBox() && b.isPlainBox() && a.bounds == b.bounds;
    }
    return a.position == b.position && a.shapes == b.shapes;
}

bool hasOtherShape(const MapObject& a, const MapObject& b) {
    return a.shapes.empty() && b.shapes.empty() ? differsBeyondRounding(a.bounds.size(), b.bounds.size())
                                                : a.shapes != b.shapes;
}

bool hasOpening(const std::vector<WallOpening>& openings, const WallOpening& opening) {
    return std::ranges::find(openings, opening) != openings.end();
}

/// An opening has no id, so one that is gone on both sides may have been changed by both.
bool mergeOpenings(std::vector<WallOpening>& ours, const std::vector<WallOpening>& base,
                   const std::vector<WallOpening>& theirs) {
    if (mergeValue(ours, base, theirs)) {
        return true;
    }
    for (const WallOpening& opening : base) {
        if (!hasOpening(theirs, opening) && std::erase(ours, opening) == 0) {
            return false;
        }
    }
    for (const WallOpening& opening : theirs) {
        if (!hasOpening(base, opening) && !hasOpening(ours, opening)) {
            ours.push_back(opening);
        }
    }
    std::ranges::stable_sort(ours, {}, &WallOpening::at);
    return true;
}

bool mergeWall(WallShape& ours, const WallShape& base, const WallShape& theirs) {
    if (!mergeValue(ours.thickness, base.thickness, theirs.thickness)) {
        return false;
    }
    if (ours.points == base.points && theirs.points == base.points) {
        return mergeValue(ours.closed, base.closed, theirs.closed) &&
               mergeOpenings(ours.openings, base.openings, theirs.openings);
    }
    // Openings are measured along the line, so they go with it.
    const auto asThick = [thickness = ours.thickness](WallShape wall) {
        wall.thickness = thickness;
        return wall;
    };
    return mergeValue(ours, asThick(base), asThick(theirs));
}

bool mergeShapePart(ShapePart& ours, const ShapePart& base, const ShapePart& theirs) {
    if (mergeValue(ours, base, theirs)) {
        return true;
    }
    if (ours.shape.index() != base.shape.index() || theirs.shape.index() != base.shape.index() ||
        ours.offset != base.offset || theirs.offset != base.offset) {
        return false;
    }
    if (auto* box = std::get_if<Box>(&ours.shape)) {
        const Box& was = std::get<Box>(base.shape);
        const Box& other = std::get<Box>(theirs.shape);
        return mergeValue(box->size, was.size, other.size) && mergeValue(box->angle, was.angle, other.angle);
    }
    auto* wall = std::get_if<WallShape>(&ours.shape);
    return wall != nullptr &&
           mergeWall(*wall, std::get<WallShape>(base.shape), std::get<WallShape>(theirs.shape));
}

MapObject shapedCopyOf(MapObject object) {
    giveShape(object);
    return object;
}

} // namespace

GeometryChange geometryChangeBetween(const MapObject& a, const MapObject& b) {
    if (hasSameNumbers(a, b)) {
        return {};
    }
    const bool isReshaped = hasOtherShape(a, b);
    return {!isReshaped || differsBeyondRounding(a.origin(), b.origin()), isReshaped};
}

void copyGeometry(MapObject& target, const MapObject& source) {
    target.position = source.position;
    target.shapes = source.shapes;
    target.bounds = source.bounds;
}

void takePosition(MapObject& target, const MapObject& source) {
    if (hasOtherShape(target, source)) {
        translate(target, source.origin() - target.origin());
    } else {
        copyGeometry(target, source);
    }
}

void takeShape(MapObject& target, const MapObject& source) {
    const Vec2 origin = target.origin();
    copyGeometry(target, source);
    if (differsBeyondRounding(origin, source.origin())) {
        translate(target, origin - source.origin());
    }
}

bool mergeShape(MapObject& ours, const MapObject& base, const MapObject& theirs) {
    MapObject joined = shapedCopyOf(ours);
    const MapObject was = shapedCopyOf(base);
    const MapObject other = shapedCopyOf(theirs);
    // Several shapes have no ids by which to match them.
    if (joined.shapes.size() != 1 || was.shapes.size() != 1 || other.shapes.size() != 1 ||
        !mergeShapePart(joined.shapes.front(), was.shapes.front(), other.shapes.front())) {
        return false;
    }
    fitBounds(joined);
    dropNeedlessShape(joined);
    ours = std::move(joined);
    return true;
}

} // namespace carom
