#pragma once

#include "editor/tools/walls/wall_spots.h"

/// Dragging and removing openings, which the select tool shares with the wall tools.
namespace carom::editor {

struct OpeningGrip {
    WallSpot spot;
    std::size_t index = 0;
    /// 0 for the whole opening, -1 for the jamb nearer the wall's start, and 1 for the other.
    int side = 0;

    const WallOpening& opening() const { return spot.wall.openings[index]; }
};

std::optional<OpeningGrip> openingGripAt(const ToolContext& context, Vec2 point);
/// Only in a selected wall. An object that stands in the opening wins, except on a handle.
std::optional<OpeningGrip> selectedOpeningGripAt(const ToolContext& context, Vec2 point);

/// These three also work on the walls that run along the same place.
std::unique_ptr<Drag> startOpeningDrag(const ToolContext& context, const OpeningGrip& grip);
void removeOpening(const ToolContext& context, const OpeningGrip& grip);
/// Skips the walls that are open there already.
void addOpening(const ToolContext& context, const WallSpot& spot, const WallOpening& opening);

/// Outlines an opening, and shows its width.
void paintOpening(Painter& painter, const WallSpot& spot, const WallOpening& opening);
void paintOpeningHandles(Painter& painter, const ToolContext& context);

} // namespace carom::editor
