#include "core/import/source/untangle.h"

#include "core/base/limits.h"

#include <algorithm>
#include <map>

namespace carom {
namespace {

struct RisingSide {
    Vec2 low;
    Vec2 high;

    Vec2 at(double z) const { return {low.x + (high.x - low.x) * ((z - low.z) / (high.z - low.z)), z}; }
};

std::optional<double> levelOfCrossing(const RisingSide& a, const RisingSide& b) {
    const double bottom = std::max(a.low.z, b.low.z);
    const double top = std::min(a.high.z, b.high.z);
    if (bottom >= top) {
        return std::nullopt;
    }
    const double gapBelow = a.at(bottom).x - b.at(bottom).x;
    const double gapAbove = a.at(top).x - b.at(top).x;
    return gapBelow * gapAbove < 0 ? std::optional(bottom + (top - bottom) * gapBelow / (gapBelow - gapAbove))
                                   : std::nullopt;
}

/// Between two of these levels no side starts, ends or crosses another.
std::optional<std::vector<double>> levelsOf(std::span<const RisingSide> sides) {
    std::vector<double> levels;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (const auto level = levelOfCrossing(sides[i], sides[j])) {
                levels.push_back(*level);
            }
        }
        if (levels.size() > limits::polygonCrossings) {
            return std::nullopt;
        }
    }
    for (const RisingSide& side : sides) {
        levels.push_back(side.low.z);
        levels.push_back(side.high.z);
    }
    std::ranges::sort(levels);
    levels.erase(std::ranges::unique(levels).begin(), levels.end());
    return levels;
}

/// The sides that pass a level, from left to right.
std::vector<std::pair<double, std::size_t>> sidesAcross(std::span<const RisingSide> sides, double level) {
    std::vector<std::pair<double, std::size_t>> across;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (sides[i].low.z <= level && level < sides[i].high.z) {
            across.emplace_back(sides[i].at(level).x, i);
        }
    }
    std::ranges::sort(across);
    return across;
}

} // namespace

std::optional<std::vector<std::array<Vec2, 4>>> untangle(std::span<const Vec2> outline) {
    std::vector<RisingSide> sides;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        if (from.z != to.z) {
            sides.push_back(from.z < to.z ? RisingSide{from, to} : RisingSide{to, from});
        }
    }
    const std::optional<std::vector<double>> levels = levelsOf(sides);
    if (!levels) {
        return std::nullopt;
    }
    // A trapezoid grows upward for as long as the same two sides bound it.
    using Bottoms = std::map<std::pair<std::size_t, std::size_t>, double>;
    Bottoms growing;
    std::vector<std::array<Vec2, 4>> pieces;
    for (std::size_t i = 0; i < levels->size(); ++i) {
        const double level = (*levels)[i];
        const auto across = sidesAcross(sides, (level + (*levels)[std::min(i + 1, levels->size() - 1)]) / 2);
        Bottoms next;
        for (std::size_t left = 0; left + 1 < across.size(); left += 2) {
            const std::pair bounding{across[left].second, across[left + 1].second};
            if (!next.insert(growing.extract(bounding)).inserted) {
                next.emplace(bounding, level);
            }
        }
        for (const auto& [bounding, bottom] : growing) {
            const RisingSide& left = sides[bounding.first];
            const RisingSide& right = sides[bounding.second];
            pieces.push_back({left.at(bottom), right.at(bottom), right.at(level), left.at(level)});
        }
        growing = std::move(next);
    }
    return pieces;
}

} // namespace carom
