#pragma once

#include "editor/tools/tool.h"

namespace carom::editor {

/// Something on the selection that the pointer can drag.
struct Handle {
    enum class Kind { Resize, Rotate, Velocity };

    Kind kind = Kind::Resize;
    Vec2 at;
    /// For resizing: -1, 0 or 1 along each axis.
    Vec2 side = {};

    Qt::CursorShape cursor() const;
};

std::optional<Handle> handleAt(const ToolContext& context, Vec2 point);
void paintHandles(Painter& painter, const ToolContext& context);

} // namespace carom::editor
