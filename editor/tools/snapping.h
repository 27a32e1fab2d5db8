#pragma once

#include "editor/base/snap_grid.h"
#include "editor/tools/tool.h"

/// Snapping to other objects wins over the grid, and copies the target's coordinate exactly. Holding
/// Ctrl turns both off.
namespace carom::editor {

/// Lines that show what an edge was snapped to. Each is a box with no width or no height.
using Guides = std::vector<Aabb>;

/// What is being dragged is selected, and must not snap to itself. Nor must the start snap to the character
/// that goes with it.
enum class SnapTargets { All, Unselected, Obstacles };

struct SnappedPoint {
    Vec2 at;
    Guides guides;
};

struct SnappedBox {
    Aabb box;
    Guides guides;
};

SnappedPoint snapPoint(const ToolContext& context, const Pointer& pointer,
                       SnapTargets targets = SnapTargets::All);

/// Shifts a box that is being moved. `anchor` is the point of it that goes onto the grid.
SnappedBox snapBox(const ToolContext& context, const Aabb& box, Vec2 anchor, const Pointer& pointer,
                   SnapTargets targets = SnapTargets::Unselected);

/// With Shift held, the point lies from `from` at a multiple of 45°.
SnappedPoint snapPointFrom(const ToolContext& context, Vec2 from, const Pointer& pointer,
                           SnapTargets targets = SnapTargets::All);

/// The grid, or one of about a pixel of the screen if grid snapping is off.
SnapGrid gridFor(const ToolContext& context, const Pointer& pointer);

/// Rounds to whole steps of that grid. It is not for a coordinate, since the grid has an origin.
double snapLength(const ToolContext& context, double metres, const Pointer& pointer);

/// The offset from an origin to a snapped point. It is rounded, unless the point copies an unrounded
/// coordinate.
Vec2 offsetTo(Vec2 origin, Vec2 point);

void paintGuides(Painter& painter, const Guides& guides);
/// Shows where a click would land.
void paintSnappedPoint(Painter& painter, const SnappedPoint& point);

} // namespace carom::editor
