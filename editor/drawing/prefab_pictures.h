#pragma once

#include "core/map/map.h"
#include "editor/drawing/painter.h"

namespace carom::editor {

/// Draws objects that are not on a map, moved by `shift`.
void paintLooseObjects(Painter& painter, std::span<const MapObject> objects, Vec2 shift, double opacity);

/// On a clear ground. `size` is in logical pixels, and `density` is the device's pixels in each.
QImage thumbnailOf(const Prefab& prefab, QSize size, double density, const Theme& theme);

} // namespace carom::editor
