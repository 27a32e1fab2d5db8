#pragma once

#include "core/map/compile/server_map.h"
#include "core/spatial/spatial_index.h"

namespace carom {

enum class Ruling {
    Free,
    Outside,
    Terrain,
    Obstacle,
    /// The server would crash here, because the terrain's data lacks the cell.
    Crash,
};

struct Verdict {
    Ruling ruling = Ruling::Free;
    /// For Ruling::Obstacle: the exported box.
    ObjectId obstacle{};

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

struct MoveVerdict {
    Verdict verdict;
    Vec3 position;
};

/// The player is a cube, and touching is free. An inverted span is tested as written.
constexpr bool cubeOverlaps(double middle, double radius, double min, double max) {
    return middle - radius < max && middle + radius > min;
}

/// A coordinate in cells. The server truncates it toward zero to find the column or row, so index 0
/// reaches a whole cell further down than the others.
constexpr double inServerCells(double coordinate, double cellSize) {
    return (coordinate + cellSize / 2) / cellSize;
}

/// The Go server's rules for standing and moving, quirks included, to the bit. docs/server-rules.md
/// states them.
class ReferenceRules {
public:
    explicit ReferenceRules(ServerMap map);

    Verdict stand(const Vec3& position, double radius) const;
    /// Its time grows with the distance, so keep both ends within limits::coordinate.
    /// `samples` is given each place that is tested.
    MoveVerdict move(const Vec3& from, const Vec3& to, double radius,
                     std::vector<Vec3>* samples = nullptr) const;
    /// How many samples a move has, unless it is stopped.
    double sampleCount(const Vec3& from, const Vec3& to) const;

    const ServerMap& map() const { return map_; }
    /// What the map says that its server does. move() takes its stride from here.
    const ServerSettings& server() const { return map_.server; }
    /// Indexes the map's obstacles.
    const SpatialIndex& index() const { return *index_; }
    /// The first in file order that the player overlaps, or null.
    const ServerObstacle* obstacleAt(const Vec3& position, double radius) const;
    /// The verdict of the terrain on a whole column and row, which may lie off the grid.
    Ruling cellRuling(double column, double row) const;

private:
    ServerMap map_;
    std::unique_ptr<SpatialIndex> index_;
};

} // namespace carom
