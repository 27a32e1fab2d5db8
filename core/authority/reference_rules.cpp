#include "core/authority/reference_rules.h"

namespace carom {
namespace {

/// The player is a cube, and touching is free. An inverted box is tested as written.
bool blocks(const ServerObstacle& obstacle, const Vec3& centre, double radius) {
    const auto overlapsAlong = [radius](double middle, double min, double max) {
        return middle - radius < max && middle + radius > min;
    };
    return overlapsAlong(centre.x, obstacle.bounds.min.x, obstacle.bounds.max.x) &&
           overlapsAlong(centre.y, obstacle.height.min, obstacle.height.max) &&
           overlapsAlong(centre.z, obstacle.bounds.min.z, obstacle.bounds.max.z);
}

} // namespace

ReferenceRules::ReferenceRules(ServerMap map) : map_(std::move(map)), index_(makeIndex(Broadphase::Grid)) {
    std::vector<Aabb> boxes;
    boxes.reserve(map_.obstacles.size());
    for (const ServerObstacle& obstacle : map_.obstacles) {
        boxes.push_back(Aabb::between(obstacle.bounds.min, obstacle.bounds.max));
    }
    index_->build(boxes);
}

Ruling ReferenceRules::terrainRuling(Vec2 position) const {
    const Terrain& terrain = *map_.terrain;
    if (terrain.isAbsent()) {
        return Ruling::Free;
    }
    // Truncation is toward zero, so row and column 0 reach a whole cell further down.
    const double column = std::trunc((position.x + terrain.cellSize / 2) / terrain.cellSize);
    const double row = std::trunc((position.z + terrain.cellSize / 2) / terrain.cellSize);
    const auto isWithin = [](double index, std::int64_t count) {
        return index >= 0 && index < static_cast<double>(count);
    };
    if (!isWithin(column, terrain.width) || !isWithin(row, terrain.height)) {
        return Ruling::Outside;
    }
    constexpr double largestIndex = std::numeric_limits<std::int32_t>::max();
    const auto value = terrain.valueAt({static_cast<std::int32_t>(std::min(column, largestIndex)),
                                        static_cast<std::int32_t>(std::min(row, largestIndex))});
    if (!value) {
        return Ruling::Crash;
    }
    return *value == Terrain::blocked ? Ruling::Terrain : Ruling::Free;
}

Verdict ReferenceRules::stand(const Vec3& position, double radius) const {
    if (const Ruling ruling = terrainRuling(position.onGround()); ruling != Ruling::Free) {
        return {ruling};
    }
    // One list for each thread spares an allocation for each sample.
    thread_local std::vector<ItemIndex> near;
    near.clear();
    index_->query(Aabb{position.onGround(), position.onGround()}.grown(std::abs(radius)), near);
    // The server scans in file order and stops at the first.
    std::size_t first = map_.obstacles.size();
    for (const ItemIndex item : near) {
        if (item < first && blocks(map_.obstacles[item], position, radius)) {
            first = item;
        }
    }
    return first < map_.obstacles.size() ? Verdict{Ruling::Obstacle, map_.obstacles[first].id} : Verdict{};
}

MoveVerdict ReferenceRules::move(const Vec3& from, const Vec3& to, double radius) const {
    const Vec3 way{to.x - from.x, to.y - from.y, to.z - from.z};
    const double samples = std::ceil(std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z) / stride);
    Vec3 position = from;
    for (auto left = static_cast<std::int64_t>(samples); left > 0; --left) {
        position.x += way.x / samples;
        position.z += way.z / samples;
        if (const Verdict verdict = stand(position, radius); verdict.ruling != Ruling::Free) {
            // The server subtracts the stride again, which need not give the bits it came from.
            return {verdict, {position.x - way.x / samples, position.y, position.z - way.z / samples}};
        }
    }
    return {{}, position};
}

} // namespace carom
