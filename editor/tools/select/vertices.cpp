#include "editor/tools/select/vertices.h"

namespace carom::editor {

Vec2 EditableOutline::placeBefore(std::size_t point) const {
    if (point > 0) {
        return placeOf(point - 1);
    }
    return shape ? placeOf(points.size() - 1) : origin;
}

void EditableOutline::storeIn(MapObject& object) const {
    (shape ? std::get<Polygon>(object.shapes[*shape].shape).points : object.path.points) = points;
}

std::vector<EditableOutline> outlinesOf(const MapObject& object) {
    std::vector<EditableOutline> outlines;
    for (std::size_t i = 0; i < object.shapes.size(); ++i) {
        if (const auto* polygon = std::get_if<Polygon>(&object.shapes[i].shape)) {
            outlines.push_back({i, object.position + object.shapes[i].offset, polygon->points});
        }
    }
    if (!object.path.points.empty()) {
        outlines.push_back({std::nullopt, object.origin(), object.path.points});
    }
    return outlines;
}

} // namespace carom::editor
