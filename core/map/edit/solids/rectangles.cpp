#include "core/map/edit/solids/rectangles.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

namespace carom {
namespace {

/// Sweeps along one axis. A box grows for as long as its two sides stay where they are.
std::optional<std::vector<Aabb>> boxesBySweep(std::span<const std::vector<Vec2>> outlines,
                                              double Vec2::* along, double Vec2::* across,
                                              std::size_t limit) {
    // A side starts or ends at each corner.
    std::map<double, std::vector<double>> corners;
    for (const std::vector<Vec2>& outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            if (const Vec2 next = outline[(i + 1) % outline.size()]; next.*along != outline[i].*along) {
                corners[outline[i].*along].push_back(next.*across);
                corners[next.*along].push_back(next.*across);
            }
        }
    }
    std::vector<Aabb> boxes;
    std::set<double> sides;
    std::map<std::pair<double, double>, std::size_t> growing;
    for (const auto& [place, changed] : corners) {
        for (const double side : changed) {
            if (sides.erase(side) == 0) {
                sides.insert(side);
            }
        }
        for (const auto& lane : growing) {
            boxes[lane.second].max.*along = place;
        }
        const auto before = std::exchange(growing, {});
        for (auto side = sides.begin(); side != sides.end(); std::advance(side, 2)) {
            const std::pair lane{*side, *std::next(side)};
            const auto found = before.find(lane);
            growing[lane] = found == before.end() ? boxes.size() : found->second;
            if (found == before.end()) {
                Aabb& box = boxes.emplace_back();
                box.min.*along = place;
                box.min.*across = lane.first;
                box.max.*across = lane.second;
            }
        }
        if (boxes.size() > limit) {
            return std::nullopt;
        }
    }
    return boxes;
}

/// It lies between two numbers that differ in their last digits, and is too thin to be a shape.
bool isHairline(const Aabb& box) {
    const Vec2 size = box.size();
    return std::min(size.x, size.z) < 1e-9 || size.x * size.z < 2e-12;
}

/// Removes the hairlines. The boxes beside one grow into it, so that it leaves no slit.
void absorbHairlines(std::vector<Aabb>& boxes) {
    const auto hairlines = std::ranges::stable_partition(boxes, std::not_fn(isHairline));
    for (const Aabb& hairline : hairlines) {
        const bool upright = hairline.size().x < hairline.size().z;
        const auto thin = upright ? &Vec2::x : &Vec2::z;
        const auto wide = upright ? &Vec2::z : &Vec2::x;
        for (Aabb& box : std::span(boxes.begin(), hairlines.begin())) {
            if (box.meets(hairline) && box.min.*wide >= hairline.min.*wide &&
                box.max.*wide <= hairline.max.*wide) {
                box.min.*thin = std::min(box.min.*thin, hairline.min.*thin);
                box.max.*thin = std::max(box.max.*thin, hairline.max.*thin);
            }
        }
    }
    boxes.erase(hairlines.begin(), hairlines.end());
}

} // namespace

std::optional<std::vector<Aabb>> boxesFilling(std::span<const std::vector<Vec2>> outlines,
                                              std::size_t limit) {
    std::optional<std::vector<Aabb>> best = boxesBySweep(outlines, &Vec2::x, &Vec2::z, limit);
    std::optional<std::vector<Aabb>> rows = boxesBySweep(outlines, &Vec2::z, &Vec2::x, limit);
    const auto costOf = [](const std::vector<Aabb>& boxes) {
        return std::pair{std::ranges::count_if(boxes, isHairline), boxes.size()};
    };
    if (!best || (rows && costOf(*rows) < costOf(*best))) {
        best = std::move(rows);
    }
    if (best) {
        absorbHairlines(*best);
    }
    return best;
}

} // namespace carom
