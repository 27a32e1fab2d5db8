#pragma once

#include "core/authority/move_explanation.h"
#include "editor/drawing/painter.h"

namespace carom::editor {

/// A player as the server models it: a square, with a dot at its centre.
void paintCube(Painter& painter, Vec2 centre, double radius, QRgb colour);

/// A move's samples, where each set of rules ends it, and an info box with the reasons.
void paintMove(Painter& painter, const MoveExplanation& explanation);

} // namespace carom::editor
