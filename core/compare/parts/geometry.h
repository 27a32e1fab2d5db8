#pragma once

#include "core/map/map_object.h"

/// An object's geometry as two things that change apart: where it is, and its shape about that point.
namespace carom {

struct GeometryChange {
    bool isMoved = false;
    bool isReshaped = false;
};

/// Neither is set only if the geometry is exactly the same. The rounding of a move is no change of shape.
GeometryChange geometryChangeBetween(const MapObject& a, const MapObject& b);

void copyGeometry(MapObject& target, const MapObject& source);

/// Once the target has both of the source's, it has the source's very numbers.
void takePosition(MapObject& target, const MapObject& source);
void takeShape(MapObject& target, const MapObject& source);

/// Joins edits to different things about one box or wall, such as its thickness and its openings. False if
/// they clash, which leaves `ours` as it was.
bool mergeShape(MapObject& ours, const MapObject& base, const MapObject& theirs);

} // namespace carom
