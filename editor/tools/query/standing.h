#pragma once

#include "editor/tools/tool.h"

namespace carom::editor {

/// A server position: the point, clamped to the valid range, at the height of the map's start.
Vec3 atStartHeight(const ToolContext& context, Vec2 point);
/// Draws a player there, with the server's verdict on standing there.
void paintStanding(Painter& painter, const ToolContext& context, const Vec3& position);

} // namespace carom::editor
