#pragma once

#include "editor/tools/tool.h"

namespace carom::editor {

/// Something on the selection that the pointer can drag.
struct Handle {
    enum class Kind { Resize, Rotate, Velocity, Facing };

    Kind kind = Kind::Resize;
    Vec2 at;
    /// For resizing: -1, 0 or 1 along each axis.
    Vec2 side = {};
    /// The direction of the X axis that `side` is measured along.
    Vec2 axis{1, 0};

    Qt::CursorShape cursor() const;
};

/// A rectangle at any angle.
struct OrientedBox {
    Vec2 centre;
    Vec2 size;
    /// The direction of its own X axis.
    Vec2 axis{1, 0};

    /// `side` is from -1 to 1 along each of its axes.
    Vec2 pointAt(Vec2 side) const {
        return centre + rotated(Vec2{side.x * size.x, side.z * size.z} / 2, axis);
    }
};

/// The selection, if that is one box that does not lie along the map's axes.
std::optional<OrientedBox> selectedOrientedBox(const Document& document);

std::optional<Handle> handleAt(const ToolContext& context, Vec2 point);
void paintHandles(Painter& painter, const ToolContext& context);

} // namespace carom::editor
