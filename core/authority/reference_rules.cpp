#include "core/authority/reference_rules.h"

namespace carom {
namespace {

bool blocks(const ServerObstacle& obstacle, const Vec3& centre, double radius) {
    return cubeOverlaps(centre.x, radius, obstacle.bounds.min.x, obstacle.bounds.max.x) &&
           cubeOverlaps(centre.y, radius, obstacle.height.min, obstacle.height.max) &&
           cubeOverlaps(centre.z, radius, obstacle.bounds.min.z, obstacle.bounds.max.z);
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

Ruling ReferenceRules::cellRuling(double column, double row) const {
    const Terrain& terrain = *map_.terrain;
    if (terrain.isAbsent()) {
        return Ruling::Free;
    }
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

const ServerObstacle* ReferenceRules::obstacleAt(const Vec3& position, double radius) const {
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
    return first < map_.obstacles.size() ? &map_.obstacles[first] : nullptr;
}

Verdict ReferenceRules::stand(const Vec3& position, double radius) const {
    const double cellSize = map_.terrain->cellSize;
    if (const Ruling ruling = cellRuling(std::trunc(inServerCells(position.x, cellSize)),
                                         std::trunc(inServerCells(position.z, cellSize)));
        ruling != Ruling::Free) {
        return {ruling};
    }
    const ServerObstacle* obstacle = obstacleAt(position, radius);
    return obstacle ? Verdict{Ruling::Obstacle, obstacle->id} : Verdict{};
}

double ReferenceRules::sampleCount(const Vec3& from, const Vec3& to) const {
    const Vec3 way{to.x - from.x, to.y - from.y, to.z - from.z};
    return std::ceil(std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z) / server().stride);
}

MoveVerdict ReferenceRules::move(const Vec3& from, const Vec3& to, double radius,
                                 std::vector<Vec3>* samples) const {
    const Vec2 way = to.onGround() - from.onGround();
    const double count = sampleCount(from, to);
    Vec3 position = from;
    for (auto left = static_cast<std::int64_t>(count); left > 0; --left) {
        position.x += way.x / count;
        position.z += way.z / count;
        if (samples) {
            samples->push_back(position);
        }
        if (const Verdict verdict = stand(position, radius); verdict.ruling != Ruling::Free) {
            // The server subtracts the stride again, which need not give the bits it came from.
            return {verdict, {position.x - way.x / count, position.y, position.z - way.z / count}};
        }
    }
    return {{}, position};
}

} // namespace carom
