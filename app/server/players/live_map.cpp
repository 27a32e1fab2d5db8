#include "app/server/players/live_map.h"

#include "app/server/players/lattice_flood.h"
#include "core/map/validation.h"

namespace carom::server {
namespace {

std::optional<Vec2> freePlaceNearStart(const LiveMap& liveMap, double spacing) {
    const Vec2 start = liveMap.rules.map().startPoint.onGround();
    constexpr int mostRings = 100;
    for (int ring = 0; ring <= mostRings; ++ring) {
        // From the middles of the ring's sides out to its corners.
        for (int along = 0; along <= ring; ++along) {
            const double far = ring * spacing;
            const double near = along * spacing;
            for (const Vec2 offset : {Vec2{far, near}, Vec2{far, -near}}) {
                for (const Vec2 turned : {offset, perpendicular(offset), -offset, -perpendicular(offset)}) {
                    if (liveMap.rules.stand(liveMap.raised(start + turned), liveMap.radius) == Verdict{}) {
                        return start + turned;
                    }
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

LiveMap::LiveMap(ServerMap map, double playerRadius, std::size_t players)
    : rules(std::move(map)), radius(playerRadius) {
    // The flood is finer than the places, so that it gets through doors.
    constexpr int stepsBetweenPlaces = 3;
    const double spacing = std::max(2.25 * radius, 0.75) / stepsBetweenPlaces;
    const std::optional<Vec2> origin = freePlaceNearStart(*this, spacing);
    if (!origin) {
        return;
    }
    // A player can be in the way of four places.
    const std::size_t wanted = 4 * players;
    LatticeFlood flood(rules, raised(*origin), radius, spacing);
    for (std::size_t left = wanted * 4 * stepsBetweenPlaces * stepsBetweenPlaces;
         left > 0 && joinPlaces.size() < wanted; --left) {
        const auto point = flood.next();
        if (!point) {
            break;
        }
        const Vec2 place = flood.placeOf(point->cell).onGround();
        if (!checkPoint(place)) {
            continue;
        }
        if (point->cell.column % stepsBetweenPlaces == 0 && point->cell.row % stepsBetweenPlaces == 0) {
            joinPlaces.push_back(place);
        }
        flood.spreadFrom(*point);
    }
}

} // namespace carom::server
