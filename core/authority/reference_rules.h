#pragma once

#include "core/map/server_map.h"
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

/// The Go server's rules for standing and moving, quirks included, to the bit. docs/server-rules.md
/// states them.
class ReferenceRules {
public:
    /// Metres between the samples of a move, at most.
    static constexpr double stride = 0.2;

    explicit ReferenceRules(ServerMap map);

    Verdict stand(const Vec3& position, double radius) const;
    /// Its time grows with the distance, so keep both ends within limits::coordinate.
    MoveVerdict move(const Vec3& from, const Vec3& to, double radius) const;

private:
    Ruling terrainRuling(Vec2 position) const;

    ServerMap map_;
    std::unique_ptr<SpatialIndex> index_;
};

} // namespace carom
