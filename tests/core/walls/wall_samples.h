#pragma once

#include "core/map/edit/walls.h"
#include "core/map/patch.h"
#include "tests/support/compare.h"

namespace carom::test {

inline const WallShape& wallOf(const MapObject& object) {
    return std::get<WallShape>(object.shapes.at(0).shape);
}

inline MapObject opened(MapObject object, std::vector<WallOpening> openings) {
    std::get<WallShape>(object.shapes.at(0).shape).openings = std::move(openings);
    return object;
}

/// From (0, 0) to (8, 6), with a door at (4, 0).
inline MapObject roomWithDoor(double width = 2) {
    return opened(makeRoom({{0, 0}, {8, 6}}, 0.5), {{4, width}});
}

} // namespace carom::test
