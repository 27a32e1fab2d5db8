#include "editor/tools/walls/wall_snapping.h"

#include "core/geometry/wall/wall_pieces.h"
#include "core/map/edit/walls.h"

namespace carom::editor {

void appendWallCorners(const WallShape& wall, Vec2 origin, std::vector<Vec2>& corners) {
    for (const Vec2 point : wall.points) {
        corners.push_back(withoutNoise(origin + point));
    }
    std::vector<Convex> pieces;
    appendWallPieces(wall, origin, pieces);
    for (const Convex& piece : pieces) {
        const Outline outline(piece);
        for (const Edge& edge : outline.edges()) {
            corners.push_back(edge.start);
        }
    }
}

void forWallEdges(const MapObject& object, const Aabb& area, const std::function<void(const Aabb&)>& visit) {
    for (const ShapePart& part : object.shapes) {
        const auto* wall = std::get_if<WallShape>(&part.shape);
        const Vec2 origin = object.position + part.offset;
        for (std::size_t i = 0; wall != nullptr && i + (wall->closed ? 0 : 1) < wall->points.size(); ++i) {
            const Vec2 from = wall->points[i];
            const Vec2 to = wall->points[(i + 1) % wall->points.size()];
            const Aabb line = Aabb::between(from, to).moved(origin);
            if ((from.x == to.x) != (from.z == to.z) && line.meets(area)) {
                const Vec2 half = (from.x == to.x ? Vec2{1, 0} : Vec2{0, 1}) * (wall->thickness / 2);
                visit({withoutNoise(line.min), withoutNoise(line.max)});
                visit({withoutNoise(line.min - half), withoutNoise(line.max + half)});
            }
        }
    }
}

std::optional<Vec2> gridAnchorOfWall(const MapObject& object) {
    const auto* wall = object.shapes.size() == 1 ? std::get_if<WallShape>(&object.shapes[0].shape) : nullptr;
    if (wall == nullptr) {
        return std::nullopt;
    }
    return object.position + object.shapes[0].offset + (ringRadiusOf(*wall) ? Vec2{} : wall->points.front());
}

} // namespace carom::editor
