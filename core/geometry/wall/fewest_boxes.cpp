#include "core/geometry/wall/fewest_boxes.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <tuple>

namespace carom {
namespace {

/// The faces' lines cut the plane into cells. This has a bit for each cell in a row of them.
using CellRow = std::uint64_t;

/// A rectangle of cells, in the rows from `first` up to but not including `end`.
struct CellRectangle {
    CellRow columns = 0;
    std::size_t first = 0;
    std::size_t end = 0;

    int cellsIn(std::span<const CellRow> rows) const {
        int count = 0;
        for (std::size_t row = first; row < end; ++row) {
            count += std::popcount(rows[row] & columns);
        }
        return count;
    }

    void removeFrom(std::span<CellRow> rows) const {
        for (std::size_t row = first; row < end; ++row) {
            rows[row] &= ~columns;
        }
    }
};

constexpr CellRow lowestCellOf(CellRow row) {
    return row & (~row + 1);
}

/// Those that cannot grow in any direction. Some least cover is made of these alone.
std::vector<CellRectangle> maximalRectangles(std::span<const CellRow> rows) {
    std::vector<CellRectangle> found;
    for (std::size_t first = 0; first < rows.size(); ++first) {
        CellRow shared = ~CellRow{0};
        for (std::size_t last = first; last < rows.size() && shared != 0; ++last) {
            shared &= rows[last];
            for (CellRow rest = shared; rest != 0;) {
                const CellRow columns = rest & ~(rest + lowestCellOf(rest));
                rest &= ~columns;
                if ((first == 0 || (columns & ~rows[first - 1]) != 0) &&
                    (last + 1 == rows.size() || (columns & ~rows[last + 1]) != 0)) {
                    found.push_back({columns, first, last + 1});
                }
            }
        }
    }
    return found;
}

/// Set cover by branch and bound. The first descent is greedy, so there is an answer when the budget ends.
class LeastCoverSearch {
public:
    explicit LeastCoverSearch(std::vector<CellRow> rows) : candidates_(maximalRectangles(rows)) {
        // A rectangle that alone covers some cell is in every cover. In most walls, all are.
        std::vector<CellRow> unshared(rows);
        std::vector<CellRow> seen(rows.size());
        for (const CellRectangle& candidate : candidates_) {
            for (std::size_t row = candidate.first; row < candidate.end; ++row) {
                unshared[row] &= ~(seen[row] & candidate.columns);
                seen[row] |= candidate.columns;
            }
        }
        for (const CellRectangle& candidate : candidates_) {
            if (candidate.cellsIn(unshared) > 0) {
                chosen_.push_back(candidate);
                candidate.removeFrom(rows);
            }
        }
        search(rows);
    }

    std::span<const CellRectangle> best() const { return best_; }

private:
    void search(const std::vector<CellRow>& bare) {
        constexpr std::size_t budget = 100'000;
        const auto found = std::ranges::find_if(bare, [](CellRow cells) { return cells != 0; });
        if (found == bare.end()) {
            best_ = chosen_;
            return;
        }
        const auto row = static_cast<std::size_t>(found - bare.begin());
        std::vector<std::pair<int, std::size_t>> options;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            const CellRectangle& candidate = candidates_[i];
            if (candidate.first <= row && row < candidate.end &&
                (candidate.columns & lowestCellOf(*found)) != 0) {
                options.emplace_back(-candidate.cellsIn(bare), i);
            }
        }
        tested_ += candidates_.size();
        std::ranges::sort(options);
        for (const auto& [gain, option] : options) {
            if (!best_.empty() && (chosen_.size() + 1 >= best_.size() || tested_ > budget)) {
                return;
            }
            std::vector<CellRow> rest = bare;
            chosen_.emplace_back(candidates_[option]).removeFrom(rest);
            search(rest);
            chosen_.pop_back();
        }
    }

    std::vector<CellRectangle> candidates_;
    std::vector<CellRectangle> chosen_;
    std::vector<CellRectangle> best_;
    std::size_t tested_ = 0;
};

/// The coordinates of the faces along one axis, in order.
std::vector<double> faceLinesOf(std::span<const Aabb> boxes, double Vec2::* axis, double rounding) {
    std::vector<double> lines;
    lines.reserve(2 * boxes.size());
    for (const Aabb& box : boxes) {
        lines.push_back(box.min.*axis);
        lines.push_back(box.max.*axis);
    }
    std::ranges::sort(lines);
    const auto repeats =
        std::ranges::unique(lines, [&](double a, double b) { return std::abs(b - a) < rounding; });
    lines.erase(repeats.begin(), repeats.end());
    return lines;
}

std::vector<CellRow> cellRowsOf(std::span<const Aabb> boxes, std::span<const double> xs,
                                std::span<const double> zs) {
    const auto lineAt = [](std::span<const double> lines, double face) {
        return static_cast<std::size_t>(std::ranges::upper_bound(lines, face) - lines.begin()) - 1;
    };
    const auto cellsBefore = [](std::size_t line) {
        return line < 64 ? (CellRow{1} << line) - 1 : ~CellRow{0};
    };
    std::vector<CellRow> rows(zs.size() - 1);
    for (const Aabb& box : boxes) {
        const CellRow columns = cellsBefore(lineAt(xs, box.max.x)) & ~cellsBefore(lineAt(xs, box.min.x));
        for (std::size_t row = lineAt(zs, box.min.z), end = lineAt(zs, box.max.z); row < end; ++row) {
            rows[row] |= columns;
        }
    }
    return rows;
}

void joinEndToEnd(std::vector<Aabb>& boxes, double Vec2::* along, double Vec2::* across) {
    const auto laneOf = [&](const Aabb& box) { return std::pair(box.min.*across, box.max.*across); };
    std::ranges::sort(boxes, {}, [&](const Aabb& box) { return std::pair(laneOf(box), box.min.*along); });
    std::size_t kept = 0;
    for (const Aabb box : boxes) {
        if (kept > 0 && laneOf(boxes[kept - 1]) == laneOf(box) && boxes[kept - 1].meets(box)) {
            boxes[kept - 1] = boxes[kept - 1].merged(box);
        } else {
            boxes[kept++] = box;
        }
    }
    boxes.resize(kept);
}

/// Cuts off an end of the box that lies wholly in the other.
void trimEndIn(const Aabb& other, Aabb& box, double Vec2::* along, double Vec2::* across) {
    if (other.min.*across > box.min.*across || other.max.*across < box.max.*across || !other.meets(box)) {
        return;
    }
    if (other.min.*along <= box.min.*along && other.max.*along < box.max.*along) {
        box.min.*along = other.max.*along;
    } else if (other.max.*along >= box.max.*along && other.min.*along > box.min.*along) {
        box.max.*along = other.min.*along;
    }
}

void trimNeedlessOverlaps(std::vector<Aabb>& boxes) {
    // The longest give way first, so that a short box does not become a sliver.
    std::ranges::sort(boxes, {}, [](const Aabb& box) {
        return std::tuple(-std::max(box.size().x, box.size().z), box.min.z, box.min.x, box.max.z, box.max.x);
    });
    for (Aabb& box : boxes) {
        for (const Aabb& other : boxes) {
            trimEndIn(other, box, &Vec2::x, &Vec2::z);
            trimEndIn(other, box, &Vec2::z, &Vec2::x);
        }
    }
}

} // namespace

std::vector<Aabb> fewestBoxes(std::vector<Aabb> boxes, double rounding) {
    constexpr std::size_t mostLines = 65;
    joinEndToEnd(boxes, &Vec2::x, &Vec2::z);
    joinEndToEnd(boxes, &Vec2::z, &Vec2::x);
    if (boxes.size() < 2) {
        return boxes;
    }
    const std::vector<double> xs = faceLinesOf(boxes, &Vec2::x, rounding);
    const std::vector<double> zs = faceLinesOf(boxes, &Vec2::z, rounding);
    if (std::max(xs.size(), zs.size()) > mostLines) {
        return boxes;
    }
    const LeastCoverSearch search(cellRowsOf(boxes, xs, zs));
    if (search.best().size() <= boxes.size()) {
        boxes.clear();
        for (const CellRectangle& cells : search.best()) {
            boxes.push_back(
                {{xs[static_cast<std::size_t>(std::countr_zero(cells.columns))], zs[cells.first]},
                 {xs[static_cast<std::size_t>(64 - std::countl_zero(cells.columns))], zs[cells.end]}});
        }
    }
    trimNeedlessOverlaps(boxes);
    return boxes;
}

} // namespace carom
