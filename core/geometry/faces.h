#pragma once

#include "core/geometry/separation.h"

/// The parts of the separating axis test that the overlap and sweep tests share.
namespace carom {

/// Calls `visit(normal, gap)` for each face along which two polygons could part, B's faces first.
/// Normals point from B to A.
template <class Visit>
void forSeparatingAxes(const Convex& a, Vec2 offset, const Convex& b, const Visit& visit) {
    const auto* boxA = std::get_if<Aabb>(&a);
    const auto* boxB = std::get_if<Aabb>(&b);
    if (boxA && boxB) {
        const Aabb moved = boxA->moved(offset);
        visit(Vec2{0, 1}, moved.min.z - boxB->max.z);
        visit(Vec2{-1, 0}, boxB->min.x - moved.max.x);
        visit(Vec2{0, -1}, boxB->min.z - moved.max.z);
        visit(Vec2{1, 0}, moved.min.x - boxB->max.x);
        return;
    }
    const Outline outlineA(a);
    const Outline outlineB(b);
    const auto visitFaces = [&](auto&& cornersA, auto&& cornersB) {
        for (const Edge& edge : outlineB.edges()) {
            visit(edge.normal, dot(cornersA.furthest(-edge.normal) + offset - edge.start, edge.normal));
        }
        for (const Edge& edge : outlineA.edges()) {
            visit(-edge.normal, dot(cornersB.furthest(-edge.normal) - (edge.start + offset), edge.normal));
        }
    };
    if (Calipers::repay(outlineA, outlineB)) {
        visitFaces(Calipers(outlineA, -outlineB.edges().front().normal),
                   Calipers(outlineB, -outlineA.edges().front().normal));
    } else {
        visitFaces(outlineA, outlineB);
    }
}

/// How two polygons lie along one of those axes.
Separation separationAlong(const Convex& a, Vec2 offset, const Convex& b, Vec2 normal);

/// How a circle lies against the line through one edge of a polygon. Its footing is below 0 when the
/// centre is past an end of the edge.
Separation separationFromEdge(Vec2 centre, double radius, const Outline& polygon, std::size_t edge);

/// A separation of B, moved by minus `offset`, from A, turned into that of A from B.
constexpr Separation swapped(const Separation& fromA, Vec2 offset) {
    return {fromA.gap, -fromA.normal, fromA.point + fromA.normal * fromA.gap + offset, fromA.footing};
}

} // namespace carom
