#pragma once

#include "core/map/map_object.h"

#include <functional>

/// What a wall offers to snap to.
namespace carom::editor {

/// The points of its centre line, and the corners of its faces and jambs.
void appendWallCorners(const WallShape& wall, Vec2 origin, std::vector<Vec2>& corners);

/// For each segment of the object's walls that lies along an axis and meets the area: its centre line, and
/// then the box of its faces.
void forWallEdges(const MapObject& object, const Aabb& area, const std::function<void(const Aabb&)>& visit);

/// The point that goes onto the grid when the object is moved, if it is one wall. Its faces may lie between
/// the grid's lines.
std::optional<Vec2> gridAnchorOfWall(const MapObject& object);

} // namespace carom::editor
