#include "editor/tools/select/vertices.h"

#include "core/map/edit/walls.h"

namespace carom::editor {

Vec2 EditableOutline::placeBefore(std::size_t point) const {
    if (point > 0) {
        return placeOf(point - 1);
    }
    return shape ? placeOf(isClosed ? points.size() - 1 : 0) : origin;
}

void EditableOutline::storeIn(MapObject& object) const {
    if (isWall) {
        reshapeWall(std::get<WallShape>(object.shapes[*shape].shape), points, isClosed);
        return;
    }
    (shape ? std::get<Polygon>(object.shapes[*shape].shape).points : object.path.points) = points;
}

std::vector<EditableOutline> outlinesOf(const MapObject& object) {
    std::vector<EditableOutline> outlines;
    for (std::size_t i = 0; i < object.shapes.size(); ++i) {
        if (const auto* polygon = std::get_if<Polygon>(&object.shapes[i].shape)) {
            outlines.push_back({i, object.position + object.shapes[i].offset, polygon->points});
        } else if (const auto* wall = std::get_if<WallShape>(&object.shapes[i].shape)) {
            outlines.push_back(
                {i, object.position + object.shapes[i].offset, wall->points, true, wall->closed});
        }
    }
    if (!object.path.points.empty()) {
        outlines.push_back({std::nullopt, object.origin(), object.path.points});
    }
    return outlines;
}

} // namespace carom::editor
