#include "core/authority/keep_out.h"

#include "core/base/limits.h"

namespace carom {
namespace {

/// Bisects for the least double that passes a monotonic test. `guess` must be near it.
template <class Test>
double firstPassing(double guess, double scale, const Test& passes) {
    double reach = std::max(std::abs(guess), scale) * 0x1p-52 + std::numeric_limits<double>::denorm_min();
    while (passes(guess - reach) || !passes(guess + reach)) {
        reach *= 2;
    }
    double fails = guess - reach;
    double holds = guess + reach;
    for (double middle = guess; middle != fails && middle != holds; middle = fails + (holds - fails) / 2) {
        (passes(middle) ? holds : fails) = middle;
    }
    return holds;
}

double lowerEdgeOf(double index, double cellSize) {
    const double drawn = (index == 0 ? -1.5 : index - 0.5) * cellSize;
    // A terrain's stated size can be anything at all.
    constexpr double furthest = 4 * limits::coordinate;
    if (std::abs(drawn) > furthest) {
        return std::clamp(drawn, -furthest, furthest);
    }
    return firstPassing(drawn, std::min(cellSize, furthest),
                        [&](double at) { return std::trunc(inServerCells(at, cellSize)) >= index; });
}

} // namespace

std::optional<Aabb> keepOutOf(const ServerObstacle& obstacle, double level, double radius) {
    if (!cubeOverlaps(level, radius, obstacle.height.min, obstacle.height.max)) {
        return std::nullopt;
    }
    Aabb box;
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        const double min = obstacle.bounds.min.*axis;
        const double max = obstacle.bounds.max.*axis;
        box.min.*axis = firstPassing(min - radius, radius, [&](double at) { return at + radius > min; });
        box.max.*axis = firstPassing(max + radius, radius, [&](double at) { return at - radius >= max; });
        if (box.min.*axis >= box.max.*axis) {
            return std::nullopt;
        }
    }
    return box;
}

Aabb serverBoundsOf(const Terrain& terrain, const CellBlock& cells) {
    const double size = terrain.cellSize;
    return {{lowerEdgeOf(cells.first.column, size), lowerEdgeOf(cells.first.row, size)},
            {lowerEdgeOf(cells.last.column + 1.0, size), lowerEdgeOf(cells.last.row + 1.0, size)}};
}

Aabb serverBoundsOf(const Terrain& terrain) {
    const double size = terrain.cellSize;
    return {{lowerEdgeOf(0, size), lowerEdgeOf(0, size)},
            {lowerEdgeOf(static_cast<double>(terrain.width), size),
             lowerEdgeOf(static_cast<double>(terrain.height), size)}};
}

} // namespace carom
