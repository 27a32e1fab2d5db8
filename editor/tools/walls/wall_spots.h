#pragma once

#include "core/geometry/wall/centre_line.h"
#include "editor/tools/tool.h"

namespace carom::editor {

/// The place on a wall's centre line that is nearest to some point. It has its own copy of the wall, so it
/// outlasts edits.
struct WallSpot {
    ObjectKey key{};
    /// The wall's index among the object's shapes.
    std::size_t shape = 0;
    Vec2 origin;
    WallShape wall;
    CentreLine line;
    /// Metres along the line, and from the line to the point.
    double place = 0;
    double distance = 0;

    Vec2 pointAt(double at) const { return origin + line.pointAt(at); }
    /// Metres along the line from one place to another. On a closed wall, it takes the shorter way.
    double wayBetween(double from, double to) const;
    /// The index of the opening that the spot is in, or within `margin` of.
    std::optional<std::size_t> opening(double margin = 0) const;
    /// Where a pointer at `at` means to be: on the grid, at the middle of a run, or on a ring at a multiple
    /// of 5°.
    double snapped(const ToolContext& context, double at, const Pointer& pointer) const;
    /// The same wall in a copy of its object that is being edited.
    WallShape& wallIn(MapObject& object) const { return std::get<WallShape>(object.shapes[shape].shape); }
};

/// On the walls that can be edited and lie within `margin` of the point, counting their openings as wall.
/// The nearest comes first.
std::vector<WallSpot> wallSpotsNear(const ToolContext& context, Vec2 point, double margin);

/// On the wall itself, and on any that run along it at that place, as those of two rooms side by side do.
std::vector<WallSpot> wallSpotsAlong(const ToolContext& context, const WallSpot& spot, double at);

} // namespace carom::editor
