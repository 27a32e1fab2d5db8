#include "core/map/prefabs/scatter.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/map/compile/server_map.h"
#include "core/map/edit/pixels.h"
#include "core/map/edit/transforms.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Metres. It is more than a hairline gap, and keeps a player's width clear of the server's rounding.
constexpr double scatterMargin = 0.05;

std::pair<std::int64_t, std::int64_t> scatterCellAt(Vec2 point, double side) {
    return {static_cast<std::int64_t>(std::floor(point.x / side)),
            static_cast<std::int64_t>(std::floor(point.z / side))};
}

/// Rounded to a step, so that the file's numbers stay short.
double drawnFrom(Random& random, Range range, double step) {
    const auto [low, high] = std::minmax(range.min, range.max);
    return std::clamp(roundEdited(std::round(random.between(low, high) / step) * step), low, high);
}

/// To a whole pixel, or in metres to a centimetre.
Vec2 roundedScatterPlace(Vec2 place, const Units& units) {
    const double steps = units.inPixels ? 1 : 100;
    const Vec2 shown = units.toShown(place, Unit::Position) * steps;
    return roundEdited(
        units.fromShown(Vec2{std::round(shown.x), std::round(shown.z)} / steps, Unit::Position));
}

} // namespace

Scatter::Scatter(Map map, PrefabPtr prefab, const ScatterSettings& settings)
    : map_(std::move(map)), prefab_(std::move(prefab)), settings_(settings),
      way_((settings.keepsWayFree ? 2 * map_.settings.world.playerRadius : 0) + scatterMargin) {
    Aabb extent = Aabb::none();
    double tolerance = 0;
    for (const ObjectPtr& part : prefab_->parts) {
        extent = extent.merged(part->extent());
        tolerance = std::max(tolerance, toleranceOf(*part, map_.settings));
    }
    const auto [smallest, largest] = std::minmax(settings.scale.min, settings.scale.max);
    const double narrowest = std::min(extent.size().x, extent.size().z) * smallest + way_;
    // Some 25 tries for each instance pack them closely. A huge brush makes fewer, to keep up with the mouse.
    // A small one always has a place to try.
    pitch_ = std::clamp(std::max(settings.spacing, narrowest) / 5, settings.brushRadius / 50,
                        settings.brushRadius / 1.5);
    reach_ = std::max(settings.spacing, length(extent.size()) * largest + 2 * tolerance + way_);

    std::vector<Aabb> boxes;
    boxes.reserve(map_.objects.size());
    for (const ObjectPtr& object : map_.objects) {
        boxes.push_back(object->extent());
    }
    index_->build(boxes);
}

void Scatter::sweep(Vec2 from, Vec2 to) {
    // Bounds the time of a long jump of the mouse, at the cost of gaps in the stroke.
    constexpr double mostTries = 20'000;
    const double cellsInDab = std::pow(2 * settings_.brushRadius / pitch_ + 1, 2);
    const auto dabs = static_cast<int>(std::max(
        1.0, std::min(std::ceil(4 * length(to - from) / settings_.brushRadius), mostTries / cellsInDab)));
    for (int i = 1; i <= dabs; ++i) {
        dab(from + (to - from) * (1.0 * i / dabs));
    }
}

void Scatter::dab(Vec2 at) {
    const Aabb area = Aabb{at, at}.grown(settings_.brushRadius);
    const GridCell low = scatterCellAt(area.min, pitch_);
    const GridCell high = scatterCellAt(area.max, pitch_);
    // By their seeds, so that they are tried in no order that would show.
    std::map<std::uint64_t, Vec2> places;
    for (std::int64_t row = low.second; row <= high.second; ++row) {
        for (std::int64_t column = low.first; column <= high.first; ++column) {
            Random random(mixBits(mixBits(settings_.seed) + static_cast<std::uint64_t>(row)) +
                          mixBits(static_cast<std::uint64_t>(column)));
            const double x = static_cast<double>(column) + random.unit();
            const double z = static_cast<double>(row) + random.unit();
            const Vec2 place = roundedScatterPlace(Vec2{x, z} * pitch_, unitsOf(map_.settings));
            if (length(place - at) <= settings_.brushRadius && tried_.insert({column, row}).second) {
                places.emplace(random.next(), place);
            }
        }
    }
    for (const auto& [seed, place] : places) {
        if (objects_.size() + prefab_->parts.size() <= mostObjects) {
            tryAt(place, seed);
        }
    }
}

void Scatter::tryAt(Vec2 centre, std::uint64_t seed) {
    const std::vector<const Planted*> neighbours = plantedNear(centre);
    if (std::ranges::any_of(
            neighbours,
            [&](const Planted* other) { return length(other->centre - centre) < settings_.spacing; }) ||
        crowdsInstances(centre)) {
        return;
    }
    Random random(seed);
    Pose pose{.scale = drawnFrom(random, settings_.scale, 0.01)};
    const double angle = drawnFrom(random, settings_.angle, 1);
    pose.turn(std::ranges::any_of(prefab_->parts, hasMask) ? 90 * std::round(angle / 90) : angle);
    Result<std::vector<MapObject>> parts = posedParts(*prefab_, pose);
    if (!parts) {
        return;
    }
    const Vec2 origin = roundEdited(centre - extentOf(*parts).centre());
    Planted planted{centre, {}};
    for (MapObject& part : *parts) {
        translate(part, origin);
        Footprint footprint = footprintOf(part);
        const auto isInTheWay = [&](const Planted* other) {
            return std::ranges::any_of(other->footprints,
                                       [&](const Footprint& one) { return collide(one, footprint); });
        };
        if (!Aabb{}.grown(limits::coordinate).contains(part.extent()) ||
            std::ranges::any_of(neighbours, isInTheWay) || !fitsTerrain(footprint) ||
            !fitsObjects(footprint)) {
            return;
        }
        planted.footprints.push_back(std::move(footprint));
    }
    planted_.emplace(scatterCellAt(centre, reach_), std::move(planted));
    placements_.push_back({origin, pose});
    std::ranges::move(*parts, std::back_inserter(objects_));
}

Scatter::Footprint Scatter::footprintOf(const MapObject& object) const {
    const bool isSensor = object.isBody() ? object.response == Response::Sensor : object.sensor;
    Footprint footprint{{object.extent()}, !isSensor};
    if (!map_.isAtPlayerHeight(object)) {
        return {};
    }
    if (object.isObstacle() && !isSensor && !object.shapes.empty()) {
        Map alone;
        alone.settings.exportTolerance = map_.settings.exportTolerance;
        alone.objects.push_back(std::make_shared<const MapObject>(object));
        if (const Result<ServerMap> exported = compileServerMap(alone)) {
            footprint.boxes.resize(exported->obstacles.size());
            std::ranges::transform(exported->obstacles, footprint.boxes.begin(), &ServerObstacle::bounds);
        }
    }
    return footprint;
}

bool Scatter::collide(const Footprint& a, const Footprint& b) const {
    const double gap = a.needsWay && b.needsWay ? way_ : scatterMargin;
    return std::ranges::any_of(a.boxes, [&](const Aabb& box) {
        return std::ranges::any_of(b.boxes, [&](const Aabb& other) { return box.grown(gap).meets(other); });
    });
}

bool Scatter::fitsTerrain(const Footprint& footprint) const {
    const MapSettings& settings = map_.settings;
    const Terrain& terrain = *map_.terrain;
    const double gap = footprint.needsWay ? way_ : scatterMargin;
    // The terrain's border, the start and the end concern the player's centre, so they need half the width.
    const double halfGap = footprint.needsWay ? settings.world.playerRadius + scatterMargin : 0;
    for (const Aabb& box : footprint.boxes) {
        const Aabb room = box.grown(std::max(gap, halfGap));
        if (room.contains(settings.startPoint.onGround()) || room.contains(settings.endPoint.onGround())) {
            return false;
        }
        if (!terrain.hasArea()) {
            continue;
        }
        if (!terrain.bounds().contains(box.grown(settings_.keepsWayFree ? halfGap : 0))) {
            return false;
        }
        const Cell low = terrain.cellAt(box.grown(gap).min);
        const Cell high = terrain.cellAt(box.grown(gap).max);
        for (std::int32_t row = std::max(low.row, 0); row <= high.row && row < std::ssize(terrain.rows);
             ++row) {
            const auto columns = std::ssize(terrain.rows[static_cast<std::size_t>(row)]);
            for (std::int32_t column = std::max(low.column, 0); column <= high.column && column < columns;
                 ++column) {
                if (terrain.isBlocked({column, row})) {
                    return false;
                }
            }
        }
    }
    return true;
}

bool Scatter::fitsObjects(const Footprint& footprint) {
    Aabb area = Aabb::none();
    for (const Aabb& box : footprint.boxes) {
        area = area.merged(box);
    }
    std::vector<ItemIndex> near;
    if (!area.isNone()) {
        // Exported boxes stay within their shape's bounds, but for rounding.
        index_->query(area.grown(way_ + scatterMargin), near);
    }
    return std::ranges::none_of(near, [&](ItemIndex item) {
        const MapObject& object = *map_.objects[item];
        // A zone is there to have things in it.
        if (object.isObstacle() && object.sensor) {
            return false;
        }
        const auto [entry, isNew] = footprints_.try_emplace(item);
        if (isNew) {
            entry->second = footprintOf(object);
        }
        return collide(footprint, entry->second);
    });
}

std::vector<const Scatter::Planted*> Scatter::plantedNear(Vec2 centre) const {
    const auto [column, row] = scatterCellAt(centre, reach_);
    std::vector<const Planted*> near;
    for (const std::int64_t across : {column - 1, column, column + 1}) {
        const auto end = planted_.upper_bound({across, row + 1});
        for (auto entry = planted_.lower_bound({across, row - 1}); entry != end; ++entry) {
            near.push_back(&entry->second);
        }
    }
    return near;
}

bool Scatter::crowdsInstances(Vec2 centre) const {
    std::vector<ItemIndex> near;
    index_->query(Aabb{centre, centre}.grown(settings_.spacing), near);
    return std::ranges::any_of(near, [&](ItemIndex item) {
        const MapObject& object = *map_.objects[item];
        return object.link.prefab == prefab_->id &&
               length(object.extent().centre() - centre) < settings_.spacing;
    });
}

} // namespace carom
