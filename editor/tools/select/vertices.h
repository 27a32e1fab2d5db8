#pragma once

#include "core/map/map_object.h"

namespace carom::editor {

/// A row of points that can be edited: one of an object's polygons or walls, or its path.
struct EditableOutline {
    /// Its index among the shapes; empty for the path.
    std::optional<std::size_t> shape;
    /// What the points are relative to. A path also starts there.
    Vec2 origin;
    std::vector<Vec2> points;
    bool isWall = false;
    /// False for an open wall, whose first point has no edge before it.
    bool isClosed = true;

    Vec2 placeOf(std::size_t point) const { return origin + points[point]; }
    /// Where the edge that ends at a point starts.
    Vec2 placeBefore(std::size_t point) const;
    /// For a wall, the edit itself says what is too few.
    std::size_t fewestPoints() const { return shape && !isWall ? 3 : 0; }
    void storeIn(MapObject& object) const;
};

std::vector<EditableOutline> outlinesOf(const MapObject& object);

} // namespace carom::editor
