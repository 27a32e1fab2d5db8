#pragma once

#include "core/base/message.h"
#include "core/map/map.h"

#include <map>
#include <string>

/// The properties that Tiled shows for an object or for the map: the custom ones, and Carom's own where they
/// differ from their defaults. Lengths are in pixels, with Y down.
namespace carom {

using TiledValues = std::map<std::string, CustomValue>;

/// Without the characters that XML cannot hold, or that Tiled drops.
std::string textForTiled(std::string_view text);

/// A length or a place in pixels. One that only a map's rounding keeps from a whole or half pixel is put on
/// it.
double tidyPixels(double pixels, const Units& units);

/// The name for one of Carom's own properties. It steps aside for a custom property of that name.
std::string ownNameFor(const MapObject& object, const std::string& name);

TiledValues tiledValuesOf(const MapObject& object, const Units& units);
TiledValues tiledValuesOf(const MapSettings& settings);

/// Gives each value of `now` its exact value in `was`, where only Tiled's saving made them differ.
void undoTiledRounding(TiledValues& now, const TiledValues& was);

/// Makes each change between `was` and `now`. It fails for a value of the wrong type or out of range.
Result<void> takeTiledValues(MapObject& object, const TiledValues& was, const TiledValues& now,
                             const Units& units);
void takeTiledValues(MapSettings& settings, const TiledValues& was, const TiledValues& now);

} // namespace carom
