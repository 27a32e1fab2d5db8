#include "core/geometry/convex.h"

#include "core/base/overloaded.h"

namespace carom {

Hull::Hull(std::span<const Vec2> corners, Vec2 origin) {
    std::vector<Edge> edges;
    edges.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        // Taken before the move to the origin, so that normals are the same anywhere on the map.
        const Vec2 side = corners[(i + 1) % corners.size()] - corners[i];
        if (const double sideLength = length(side); sideLength > 0) {
            edges.push_back({origin + corners[i], -perpendicular(side) / sideLength});
        }
    }
    edges_ = std::make_shared<const std::vector<Edge>>(std::move(edges));
}

Aabb boundsOf(const Convex& piece) {
    return std::visit(
        Overloaded{[](const Disc& disc) { return Aabb::around(disc.centre, {disc.radius, disc.radius}); },
                   [](const Aabb& box) { return box; },
                   [](const Hull& hull) {
                       Aabb bounds = Aabb::none();
                       for (const Edge& edge : hull.edges()) {
                           bounds = bounds.merged(edge.start);
                       }
                       return bounds;
                   }},
        piece);
}

double thicknessOf(const Convex& piece) {
    const Vec2 size = boundsOf(piece).size();
    double thickness = std::min(size.x, size.z);
    if (kindOf(piece) == ConvexKind::Polygon) {
        const Outline outline(piece);
        Calipers calipers(outline, -outline.edges().front().normal);
        for (const Edge& edge : outline.edges()) {
            thickness = std::min(thickness, dot(edge.start - calipers.furthest(-edge.normal), edge.normal));
        }
    }
    return thickness;
}

} // namespace carom
