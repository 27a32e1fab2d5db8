#include "app/server/players/wall_passing.h"

#include "app/server/players/lattice_flood.h"

namespace carom::server {

bool passesThroughWall(const ReferenceRules& rules, const Vec3& from, const Vec3& to, double radius,
                       double seconds, const CheatLimits& limits) {
    if (seconds > limits.wallTime || rules.stand(from, radius) != Verdict{}) {
        return false;
    }
    const auto metresLeft = [&](const Vec3& place) { return length(to.onGround() - place.onGround()); };
    // A way along the lattice is longer than the best one, and a round player cuts a cube's corners.
    constexpr double detour = 1.5;
    const double longestWay =
        detour * std::max(limits.speed * (seconds + limits.timeDoubt), metresLeft(from));
    // A player who bumps a wall aims a whole step into it. Seconds: the cap keeps a pause from excusing more.
    constexpr double longestStep = 0.35;
    const double depth =
        std::max(limits.wallDepth, limits.speed * std::min(seconds + limits.timeDoubt, longestStep));
    // This bounds the search to some hundreds of points.
    constexpr double stepsInLongestWay = 24;
    constexpr double rounding = 1e-6;
    LatticeFlood flood(rules, from, radius, longestWay / stepsInLongestWay);
    while (const auto point = flood.next()) {
        const Vec3 place = flood.placeOf(point->cell);
        if (point->walked + metresLeft(place) > longestWay) {
            continue;
        }
        if (metresLeft(sweptMove(rules, place, to, radius).position) <= depth + rounding) {
            return false;
        }
        flood.spreadFrom(*point);
    }
    return true;
}

} // namespace carom::server
