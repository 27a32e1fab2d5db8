#pragma once

#include "core/authority/move_explanation.h"
#include "editor/drawing/painter.h"

namespace carom::editor {

/// The server's idea of a player: a square with a dot at its centre.
void paintCube(Painter& painter, Vec2 centre, double radius, QRgb colour);

/// A move's samples, where each set of rules ends it, and a plate with the reasons.
void paintMove(Painter& painter, const MoveExplanation& account);

} // namespace carom::editor
