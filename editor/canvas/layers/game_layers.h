#pragma once

#include "editor/canvas/layers/layers.h"

namespace carom::editor {

/// The play area, and while the map is being drawn each spawner's area.
void paintGameAreas(Painter& painter, const SceneContent& content);
/// Bars for hit points, the scoreboard, and how the game ended.
void paintScoreboard(Painter& painter, const SceneContent& content);

/// The lines that paintScoreboard shows: empty for a map that is not playable, and for a game that goes on.
QString scoreboardText(const Frame& frame);
QString endingText(const Frame& frame);
QString endingReason(const Frame& frame);
/// Whether every character is falling below both the view and the map. A map without rules runs on
/// regardless.
bool hasFallenOff(const Frame& frame, const Aabb& inView);

} // namespace carom::editor
