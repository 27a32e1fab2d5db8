#pragma once

#include "editor/drawing/painter.h"
#include "editor/run/placement.h"

namespace carom::editor {

/// A velocity arrow shows the distance covered in this time.
inline constexpr double velocityArrowSeconds = 0.25;

/// Either the fill or the stroke may be transparent.
void paintShapes(Painter& painter, const Placed& placed, QRgb fill, const Stroke& stroke = {});
void paintCollider(Painter& painter, const Collider& collider, Vec2 position, QRgb fill,
                   const Stroke& stroke);
void paintShape(Painter& painter, const Shape& shape, Vec2 origin, QRgb fill, const Stroke& stroke = {});

/// A frame round the place that a row of a list is about.
void paintHighlight(Painter& painter, const Aabb& place, QRgb colour);

} // namespace carom::editor
