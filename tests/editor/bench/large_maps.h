#pragma once

#include "core/map/map.h"

#include <QDir>

/// The maps on which the editor is timed.
namespace carom::editor {

/// Metres.
inline constexpr int fieldSide = 1000;

/// 100,000 unit boxes on free cells of a walled field, and balls on others.
Map largeMap(int balls);

/// 100,000 rooms with a door, in 50 sizes.
Map roomsMap();

/// The same field, with circles, turned boxes and triangles in place of the boxes.
Map shapesMap();

/// The same field, with a marker in place of every other box.
Map markersMap();

/// Writes a Tiled level of the field's size with four full layers, its tileset, and the map `art.json` that
/// is imported from it.
bool writeLevelWithArt(const QDir& folder);

/// 10,000 balls that fill a fifth of a room, so that each is large enough to be drawn as a circle.
Map gasMap();

} // namespace carom::editor
