#pragma once

#include "core/map/map.h"
#include "editor/base/preferences.h"

/// What each kind of object is like when it is first drawn.
namespace carom::editor {

/// Metres: how thick a platform is when it is drawn as a line.
inline constexpr double platformThickness = 0.5;

MapObject newPlatform(const Aabb& bounds);
MapObject newBox(const Options& options, const Aabb& bounds);
MapObject newCircle(const Options& options, Vec2 centre, double radius);
MapObject newBall(const Options& options, Vec2 centre);
/// The types that markers and zones have until the user sets others.
inline constexpr const char* firstMarkerType = "spawn";
inline constexpr const char* firstZoneType = "zone";
/// Makes a box or a circle a zone.
MapObject asZone(MapObject obstacle, std::string type);
/// A platformer where there is gravity, and a top-down character where there is none.
MapObject newCharacter(const Options& options, const Map& map, Vec2 centre);

} // namespace carom::editor
