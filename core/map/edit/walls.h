#pragma once

#include "core/geometry/wall/centre_line.h"
#include "core/map/map_object.h"

/// Making walls and changing their form. Points are rounded as edited numbers are.
namespace carom {

bool hasWall(const MapObject& object);

/// A closed wall whose centre line is the rectangle. It is about its middle.
MapObject makeRoom(const Aabb& centreLine, double thickness);
/// A closed wall whose centre line keeps within 5 mm of the circle, up to a radius of 1 km.
MapObject makeRing(Vec2 centre, double radius, double thickness);

/// The radius of the centre line, if the wall is a ring about its origin.
std::optional<double> ringRadiusOf(const WallShape& wall);
/// Gives a ring as many points as its new radius needs. Its openings keep their directions and widths.
void setRingRadius(WallShape& ring, double radius);

/// Changes the centre line. Openings stay where they are on the ground, or else go with their part of the
/// wall. Those on a part that is gone are removed.
void reshapeWall(WallShape& wall, std::vector<Vec2> points, bool closed);

/// Scales the wall's bounds about its origin. It keeps its thickness and the widths of its openings, and a
/// ring stays round.
void stretchWall(WallShape& wall, Vec2 factor);

/// The place nearest to `wanted` at which an opening is clear of the corners and ends of the run that has
/// `wanted`. On a run too short for that, as on a ring, it is `wanted`.
double placeWithinRun(const WallShape& wall, const CentreLine& line, const WallOpening& wanted);

} // namespace carom
