#pragma once

#include "editor/canvas/layers/layers.h"

/// Colliders over a level's art. Each is a bright line between two dark ones, which shows on any picture, so
/// the theme plays no part.
namespace carom::editor {

inline constexpr QRgb solidOverArt = 0xff4dffd2;
inline constexpr QRgb oneWayOverArt = 0xffffe14d;
inline constexpr QRgb sensorOverArt = 0xffff9af0;

/// Whether paintOutlinesOverArt draws the object, so that no other layer is to fill it.
bool isOutlinedOverArt(const Placed& placed, const SceneContent& content);

void paintOutlinesOverArt(Painter& painter, const SceneContent& content);

} // namespace carom::editor
