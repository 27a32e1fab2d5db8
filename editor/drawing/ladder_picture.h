#pragma once

#include "editor/drawing/painter.h"

namespace carom::editor {

/// Two rails with rungs between them.
void paintLadder(Painter& painter, const Aabb& extent, QRgb colour);

} // namespace carom::editor
