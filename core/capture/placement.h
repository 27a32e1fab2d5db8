#pragma once

#include "core/capture/capture.h"
#include "core/map/map.h"
#include "core/sim/party.h"

#include <variant>

/// How a game's coordinates lie on a map. In each function here, `map` is the one that the capture is shown
/// over, or null.
namespace carom {

/// One of the game's objects, or a solid of the map.
using CaptureParty = std::variant<ActorIndex, Party>;

/// What is "shown" in these units is the game's own coordinates, so `fromShown` leads onto the map. Describe
/// findings with them. A game in pixels with no map gets 32 to the metre.
Units unitsOf(const Capture& capture, const Map* map);

/// A hitbox on the map: in metres, with Z up. Its `offset` is where the centre of its bounds lies. A side or
/// a radius of 0 becomes the smallest that a map allows.
ShapePart placeOnMap(const Hitbox& hitbox, const Units& units);

/// An obstacle or a blocked cell of a map, in the game's units.
struct MapSolid {
    Party party;
    std::string type;
    std::string label;
    bool oneWay = false;
    std::vector<Convex> pieces;
};

/// All but sensors, moving platforms, and what is not at the player's height.
std::vector<MapSolid> solidsOf(const Map& map, const Units& units);

} // namespace carom
