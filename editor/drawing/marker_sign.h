#pragma once

#include "editor/drawing/painter.h"

namespace carom::editor {

/// Logical pixels from a marker's position: to the rim of its sign, and to the tip that shows its facing.
inline constexpr double markerRadiusPixels = 7;
inline constexpr double markerTipPixels = 15;

/// A drop that points the way that the marker faces, the same size at any zoom. `degrees` is
/// counter-clockwise from +X. Either the fill or the stroke may be transparent. In low detail it is a dot.
void paintMarker(Painter& painter, Vec2 at, double degrees, QRgb fill, const Stroke& stroke = {});

/// The square that the server takes a player at the point to cover.
void paintFootprint(Painter& painter, Vec2 at, double playerRadius, QRgb colour);

} // namespace carom::editor
