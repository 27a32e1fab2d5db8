#pragma once

#include "core/authority/swept_rules.h"

#include <queue>

#include <set>

namespace carom::server {

/// Spreads over the points of a square lattice that a player can walk to from its origin, by the
/// shortest ways first. Its steps go to all eight neighbours, and are judged by the swept rules.
class LatticeFlood {
public:
    struct Point {
        /// Metres walked from the origin.
        double walked = 0;
        Cell cell;

        friend auto operator<=>(const Point&, const Point&) = default;
    };

    LatticeFlood(const ReferenceRules& rules, const Vec3& origin, double radius, double spacing);

    /// Each point once, the origin first. Empty when none is left.
    std::optional<Point> next();
    /// Lets the flood go on from a point that it gave.
    void spreadFrom(const Point& point);
    Vec3 placeOf(Cell cell) const;

private:
    const ReferenceRules& rules_;
    Vec3 origin_;
    double radius_;
    double spacing_;
    std::priority_queue<Point, std::vector<Point>, std::greater<>> frontier_;
    std::set<Cell> found_;
};

} // namespace carom::server
