#pragma once

#include "core/base/progress.h"
#include "core/map/map.h"

namespace carom {

struct ServerObstacle {
    ObjectId id{};
    Aabb bounds;
    HeightRange height;
    /// The obstacle that it is, or is a piece of. It has the type.
    ObjectPtr source;
};

/// A map as exported: all that the server knows.
struct ServerMap {
    std::string name;
    std::string version;
    Vec3 startPoint;
    Vec3 endPoint;
    std::shared_ptr<const Terrain> terrain;
    std::vector<ServerObstacle> obstacles;
    /// What the export left out or changed.
    std::vector<Message> notes;
    /// What the server that loads it does. The plain export does not hold this.
    ServerSettings server;
};

/// Metres.
inline constexpr double finestTolerance = 0.001;

/// A shape's first box keeps its id. The others follow it, with ids from here to twice as high.
inline constexpr std::int64_t firstPieceId = std::int64_t{1} << 52U;

constexpr bool isPieceId(ObjectId id) {
    return toInteger(id) >= firstPieceId && toInteger(id) < 2 * firstPieceId;
}

/// Metres that the object's exported boxes may reach beyond it.
double toleranceOf(const MapObject& object, const MapSettings& settings);
/// The tolerance for covering its pieces, which leaves room for rounding the boxes outward.
double coverToleranceOf(const MapObject& object, const MapSettings& settings);

/// Turns every shape into boxes. It does not look for errors in the map: see findProblems.
Result<ServerMap> compileServerMap(const Map& map, const Progress& progress = {});

} // namespace carom
