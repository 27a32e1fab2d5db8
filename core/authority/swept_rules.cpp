#include "core/authority/swept_rules.h"

#include "core/geometry/polynomial.h"

namespace carom {
namespace {

/// The first thing in a move's way. Times run from 0 to 1.
struct Barrier {
    double time = never;
    Verdict verdict = {};
    /// For an obstacle: the axis along which it is met, and the centre's coordinate then.
    double Vec2::* axis = nullptr;
    double contact = 0;
};

/// Steps through the columns, or the rows, that a move passes.
class IndexWalk {
public:
    IndexWalk(double from, double to, double cellSize)
        : from_(inServerCells(from, cellSize)), to_(inServerCells(to, cellSize)), index_(std::trunc(from_)) {}

    double index() const { return index_; }
    bool rises() const { return to_ > from_; }
    double next() const { return index_ + (rises() ? 1 : -1); }
    void advance() { index_ = next(); }
    double nextTime() const {
        if (index_ == std::trunc(to_)) {
            return never;
        }
        const double edge = rises() || index_ == 0 ? next() : index_;
        return (edge - from_) / (to_ - from_);
    }

private:
    double from_;
    double to_;
    double index_;
};

Vec2 serverCellOf(Vec2 point, double cellSize) {
    return {std::trunc(inServerCells(point.x, cellSize)), std::trunc(inServerCells(point.z, cellSize))};
}

/// Leaves the last free column and row in `reached`.
Barrier sweepTerrain(const ReferenceRules& rules, Vec2 from, Vec2 to, Vec2& reached) {
    const double cellSize = rules.map().terrain->cellSize;
    IndexWalk column(from.x, to.x, cellSize);
    IndexWalk row(from.z, to.z, cellSize);
    while (true) {
        reached = {column.index(), row.index()};
        const double time = std::min(column.nextTime(), row.nextTime());
        if (time == never) {
            return {};
        }
        const bool atCorner = column.nextTime() == row.nextTime();
        if (atCorner && column.rises() == row.rises()) {
            const Ruling beside = rules.cellRuling(column.next(), row.index());
            if (beside != Ruling::Free && rules.cellRuling(column.index(), row.next()) != Ruling::Free) {
                const bool leaves = rules.cellRuling(column.next(), row.next()) == Ruling::Outside;
                return {time, {leaves ? Ruling::Outside : beside}};
            }
            column.advance();
            row.advance();
        } else if (atCorner ? column.rises() : column.nextTime() == time) {
            // An edge belongs to the higher index, so at a corner the rising one changes first.
            column.advance();
        } else {
            row.advance();
        }
        if (const Ruling ruling = rules.cellRuling(column.index(), row.index()); ruling != Ruling::Free) {
            return {time, {ruling}};
        }
    }
}

/// Uses the server's own comparisons to tell which side each end is on, so sliding along a face is free.
Barrier sweepObstacle(const ServerObstacle& obstacle, Vec2 from, Vec2 to, double radius) {
    Barrier barrier{-never, {Ruling::Obstacle, obstacle.id}};
    double leaves = never;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        const double min = obstacle.bounds.min.*axis;
        const double max = obstacle.bounds.max.*axis;
        const auto isBelow = [&](Vec2 centre) { return centre.*axis + radius <= min; };
        const auto isAbove = [&](Vec2 centre) { return centre.*axis - radius >= max; };
        if ((isBelow(from) && isBelow(to)) || (isAbove(from) && isAbove(to))) {
            return {};
        }
        const auto timeAt = [&](double face) {
            return std::clamp((face - from.*axis) / (to.*axis - from.*axis), 0.0, 1.0);
        };
        if (isBelow(from) || isAbove(from)) {
            const double face = isBelow(from) ? min - radius : max + radius;
            if (timeAt(face) > barrier.time) {
                barrier = {timeAt(face), barrier.verdict, axis, face};
            }
        }
        if (isBelow(to) || isAbove(to)) {
            leaves = std::min(leaves, timeAt(isBelow(to) ? min - radius : max + radius));
        }
    }
    return barrier.time < leaves ? barrier : Barrier{};
}

Barrier sweepObstacles(const ReferenceRules& rules, const Vec3& from, Vec2 to, double radius, Barrier first) {
    const Vec2 start = from.onGround();
    // In stages, because the box around a long diagonal holds most of a map.
    const int stages = static_cast<int>(std::clamp(length(to - start) / 8, 1.0, 256.0));
    std::vector<ItemIndex> near;
    // Of those met at once, the terrain counts, and then the first in the file, whichever stage finds it.
    ItemIndex firstItem = 0;
    for (int stage = 0; stage < stages && first.time * stages >= stage; ++stage) {
        constexpr double rounding = 1e-6;
        near.clear();
        rules.index().query(
            Aabb::between(start + (to - start) * stage / stages, start + (to - start) * (stage + 1) / stages)
                .grown(std::abs(radius) + rounding),
            near);
        for (const ItemIndex item : near) {
            const ServerObstacle& obstacle = rules.map().obstacles[item];
            if (cubeOverlaps(from.y, radius, obstacle.height.min, obstacle.height.max)) {
                const Barrier barrier = sweepObstacle(obstacle, start, to, radius);
                if (std::pair(barrier.time, item) < std::pair(first.time, firstItem)) {
                    first = barrier;
                    firstItem = item;
                }
            }
        }
    }
    return first;
}

} // namespace

MoveVerdict sweptMove(const ReferenceRules& rules, const Vec3& from, const Vec3& to, double radius) {
    if (const Verdict verdict = rules.stand(from, radius); verdict.ruling != Ruling::Free) {
        return {verdict, from};
    }
    const Terrain& terrain = *rules.map().terrain;
    const Vec2 start = from.onGround();
    Vec2 reached;
    const Barrier barrier =
        sweepObstacles(rules, from, to.onGround(), radius,
                       terrain.isAbsent() ? Barrier{} : sweepTerrain(rules, start, to.onGround(), reached));
    if (barrier.time == never) {
        return {{}, {to.x, from.y, to.z}};
    }

    // The corner between two blocked cells is itself free, but belongs to the far side.
    const Aabb passedCells = Aabb::between(serverCellOf(start, terrain.cellSize), reached);
    const auto mayEndAt = [&](Vec2 end) {
        return (terrain.isAbsent() || passedCells.contains(serverCellOf(end, terrain.cellSize))) &&
               rules.stand({end.x, from.y, end.z}, radius).ruling == Ruling::Free;
    };
    const Vec2 way = to.onGround() - start;
    Vec2 end = start + way * barrier.time;
    if (barrier.axis) {
        // A box can have -0 where its export has 0. The sum is 0 for both.
        end.*barrier.axis = barrier.contact + 0.0;
    }
    // Back off by the least that rounding allows. The start is free, so this ends.
    for (double back = 0x1p-53; !mayEndAt(end); back *= 2) {
        end = start + way * std::max(barrier.time - back, 0.0);
    }
    return {barrier.verdict, {end.x, from.y, end.z}};
}

} // namespace carom
