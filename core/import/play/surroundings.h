#pragma once

#include "core/map/map.h"
#include "core/sim/queries.h"

namespace carom {

/// A character before its jump is known. In metres and seconds.
struct Athlete {
    Vec2 size;
    double speed = 0;
    double gravity = 0;
    /// A ledge above this is meant to be reached some other way.
    double highestJump = 0;
};

struct Ledges {
    /// Metres: the lowest jump that joins all the footing that the highest jump would.
    double jumpNeeded = 0;
    /// Where the character's centre is when it stands in the largest joined area.
    std::optional<Vec2> bestFooting;
};

/// Measures the solids around a level's start. A large level is judged by that part alone, so that the cost
/// is bounded.
class StartSurroundings {
public:
    /// `area` is the level's own; nobody stands on its outside.
    StartSurroundings(const Map& map, const Aabb& area, Vec2 start, const Athlete& athlete);

    /// Metres between the walls where a ladder leads through the narrowest gap that is wider than `least`; 0
    /// if none does.
    double narrowestShaft(double least) const;
    Ledges ledgesFor(const Athlete& athlete) const;
    /// The nearest centre at which a box meets no wall; `wanted` if there is none nearby.
    Vec2 freePlaceNear(Vec2 wanted, Vec2 size) const;

private:
    bool isFree(Vec2 centre, Vec2 size) const;
    /// The centre of the character on a piece, if it has room there.
    std::optional<Vec2> footingOn(const Convex& piece, double x, Vec2 size) const;
    /// Centres of the character as it stands, the nearest to the start first.
    std::vector<Vec2> footings(Vec2 size) const;
    /// Whether it can rise from the lower place to the level of the higher, and go across to it.
    bool hasWayBetween(Vec2 lower, Vec2 higher, Vec2 size) const;

    Aabb area_;
    Aabb window_;
    Vec2 start_;
    /// What can be stood on, one-way platforms included.
    std::vector<Convex> floors_;
    std::vector<Aabb> ladders_;
    World walls_;
};

} // namespace carom
