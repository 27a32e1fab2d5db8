#pragma once

#include "core/map/prefabs/instances.h"
#include "core/spatial/spatial_index.h"

#include <map>
#include <set>

namespace carom {

struct ScatterSettings {
    /// Metres.
    double brushRadius = 5;
    /// Metres: the least distance between the centres of the prefab's instances.
    double spacing = 2;
    /// Each is drawn evenly from its range, whose ends may be either way round.
    Range scale{0.8, 1.2};
    /// Degrees.
    Range angle{0, 360};
    std::uint64_t seed = 1;
    /// Leaves a player's width between solids, as the server will have them. Otherwise they only do not
    /// touch.
    bool keepsWayFree = true;
};

/// One stroke of the scatter brush. It only finds places, and leaves the map as it is.
class Scatter {
public:
    static constexpr std::size_t mostObjects = 10'000;

    Scatter(Map map, PrefabPtr prefab, const ScatterSettings& settings);

    /// Fills what the brush covers on its way between two points.
    void sweep(Vec2 from, Vec2 to);

    std::span<const Placement> placements() const { return placements_; }
    /// The objects of all those instances.
    std::span<const MapObject> objects() const { return objects_; }

private:
    using GridCell = std::pair<std::int64_t, std::int64_t>;

    /// The room that an object takes.
    struct Footprint {
        std::vector<Aabb> boxes;
        /// The player must be able to get round it.
        bool needsWay = false;
    };

    struct Planted {
        Vec2 centre;
        std::vector<Footprint> footprints;
    };

    void dab(Vec2 at);
    void tryAt(Vec2 centre, std::uint64_t seed);
    Footprint footprintOf(const MapObject& object) const;
    bool collide(const Footprint& a, const Footprint& b) const;
    bool fitsTerrain(const Footprint& footprint) const;
    bool fitsObjects(const Footprint& footprint);
    std::vector<const Planted*> plantedNear(Vec2 centre) const;
    bool crowdsInstances(Vec2 centre) const;

    Map map_;
    PrefabPtr prefab_;
    ScatterSettings settings_;
    /// Metres between solids.
    double way_;
    /// Metres: each square of this side has one place to try.
    double pitch_ = 0;
    /// Metres: two instances whose centres are further apart cannot be in each other's way.
    double reach_ = 0;
    std::unique_ptr<SpatialIndex> index_ = makeIndex(Broadphase::Grid);
    std::map<ItemIndex, Footprint> footprints_;
    std::set<GridCell> tried_;
    std::multimap<GridCell, Planted> planted_;
    std::vector<Placement> placements_;
    std::vector<MapObject> objects_;
};

} // namespace carom
