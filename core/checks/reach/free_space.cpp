#include "core/checks/reach/free_space.h"

#include "core/base/disjoint_sets.h"
#include "core/base/limits.h"

#include <bit>
#include <map>
#include <numeric>

namespace carom {
namespace {

/// A run of the slots between the distinct Z coordinates, without its end.
struct SlotRun {
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    friend auto operator<=>(SlotRun, SlotRun) = default;
};

/// A segment tree of how many boxes cover each slot. Most runs are short, so it works from the leaves up.
class SlotCover {
public:
    explicit SlotCover(std::uint32_t slots)
        : leaves_(std::bit_ceil(slots)), counts_(std::size_t{2} * leaves_),
          covers_(counts_.size(), Cover::None) {}

    void add(SlotRun run, int count) {
        const auto addTo = [&](std::uint32_t node) {
            counts_[node] += count;
            for (; node > 0 && refresh(node); node /= 2) {
            }
        };
        for (std::uint32_t low = leaves_ + run.from, high = leaves_ + run.to; low < high;
             low /= 2, high /= 2) {
            if (low % 2 == 1) {
                addTo(low++);
            }
            if (high % 2 == 1) {
                addTo(--high);
            }
        }
    }

    /// Appends the uncovered runs within a run, in order.
    void findFree(SlotRun within, std::vector<SlotRun>& runs) const {
        const auto height = static_cast<std::uint32_t>(std::bit_width(within.from ^ (within.to - 1)));
        const std::uint32_t holder = (leaves_ + within.from) >> height;
        for (std::uint32_t above = holder; above > 0; above /= 2) {
            if (covers_[above] == Cover::All) {
                return;
            }
        }
        const std::uint32_t first = within.from >> height << height;
        findFree(holder, {first, first + (1U << height)}, within, runs);
    }

private:
    enum class Cover : std::uint8_t { None, Some, All };

    /// True if it changed.
    bool refresh(std::size_t node) {
        Cover cover = counts_[node] > 0 ? Cover::All : Cover::None;
        if (cover == Cover::None && node < leaves_) {
            cover = covers_[2 * node] == covers_[2 * node + 1] ? covers_[2 * node] : Cover::Some;
        }
        return std::exchange(covers_[node], cover) != cover;
    }

    void findFree(std::size_t node, SlotRun span, SlotRun within, std::vector<SlotRun>& runs) const {
        const SlotRun shared{std::max(span.from, within.from), std::min(span.to, within.to)};
        if (covers_[node] == Cover::Some) {
            const std::uint32_t middle = (span.from + span.to) / 2;
            if (shared.from < middle) {
                findFree(2 * node, {span.from, middle}, within, runs);
            }
            if (shared.to > middle) {
                findFree(2 * node + 1, {middle, span.to}, within, runs);
            }
        } else if (covers_[node] == Cover::None) {
            const bool continues = !runs.empty() && runs.back().to == shared.from;
            (continues ? runs.back() : runs.emplace_back(shared)).to = shared.to;
        }
    }

    std::uint32_t leaves_;
    std::vector<int> counts_;
    std::vector<Cover> covers_;
};

/// Moves a line from left to right. Each free run on it is a part that is still growing.
class SpaceSweep {
public:
    SpaceSweep(const Aabb& area, std::vector<double> levels)
        : area_(area), levels_(std::move(levels)), cover_(static_cast<std::uint32_t>(levels_.size() - 1)) {}

    std::vector<Aabb> parts;
    std::vector<ItemPair> doors;

    void change(SlotRun run, int count) {
        cover_.add(run, count);
        changed_.push_back(run);
    }

    /// Call it once all the changes at `x` are made.
    void settle(double x) {
        std::ranges::sort(changed_);
        ended_.clear();
        begun_.clear();
        for (auto next = changed_.begin(); next != changed_.end();) {
            SlotRun run = *next++;
            takeOpenRuns(run);
            for (; next != changed_.end() && next->from <= run.to; ++next) {
                run.to = std::max(run.to, next->to);
                takeOpenRuns(run);
            }
            cover_.findFree(run, begun_);
        }
        changed_.clear();
        replaceRuns(x);
    }

private:
    /// Ends the parts that touch a run, and widens the run over them.
    void takeOpenRuns(SlotRun& run) {
        for (auto open = open_.lower_bound(run.from); open != open_.end() && open->second.run.from <= run.to;
             open = open_.erase(open)) {
            ended_.push_back(open->second);
            run = {std::min(run.from, open->second.run.from), std::max(run.to, open->second.run.to)};
        }
    }

    void replaceRuns(double x) {
        for (const OpenPart& old : ended_) {
            parts[old.part].max.x = x;
        }
        auto first = ended_.begin();
        for (const SlotRun run : begun_) {
            first =
                std::find_if(first, ended_.end(), [&](const OpenPart& old) { return old.run.to > run.from; });
            if (first != ended_.end() && first->run == run) {
                parts[first->part].max.x = area_.max.x;
                open_.emplace(run.to, *first);
                continue;
            }
            const auto part = static_cast<ItemIndex>(parts.size());
            parts.push_back({{x, levels_[run.from]}, {area_.max.x, levels_[run.to]}});
            open_.emplace(run.to, OpenPart{run, part});
            for (auto old = first; old != ended_.end() && old->run.from < run.to; ++old) {
                doors.push_back({old->part, part});
            }
        }
    }

    struct OpenPart {
        SlotRun run;
        ItemIndex part = 0;
    };

    Aabb area_;
    std::vector<double> levels_;
    SlotCover cover_;
    /// By the end of the run.
    std::map<std::uint32_t, OpenPart> open_;
    std::vector<SlotRun> changed_;
    std::vector<OpenPart> ended_;
    std::vector<SlotRun> begun_;
};

/// The distinct Z coordinates of the boxes in order, and in `runs` the slots of each box.
std::vector<double> findLevels(std::span<const Aabb> boxes, std::span<SlotRun> runs) {
    struct End {
        double z = 0;
        std::uint32_t* slot = nullptr;
    };
    std::vector<End> ends;
    ends.reserve(2 * boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        ends.push_back({boxes[i].min.z, &runs[i].from});
        ends.push_back({boxes[i].max.z, &runs[i].to});
    }
    std::ranges::sort(ends, {}, &End::z);
    std::vector<double> levels;
    for (const End& end : ends) {
        if (levels.empty() || levels.back() != end.z) {
            levels.push_back(end.z);
        }
        *end.slot = static_cast<std::uint32_t>(levels.size() - 1);
    }
    return levels;
}

std::vector<ItemIndex> regionsJoinedBy(std::span<const ItemPair> doors, std::size_t parts) {
    DisjointSets joined;
    joined.reset(parts);
    for (const auto [left, right] : doors) {
        joined.join(left, right);
    }
    std::vector<ItemIndex> regions(parts);
    for (ItemIndex part = 0; part < parts; ++part) {
        regions[part] = joined.rootOf(part);
    }
    return regions;
}

bool holdsPoint(const Aabb& part, Vec2 point) {
    return part.contains(point) && point.x < part.max.x && point.z < part.max.z;
}

} // namespace

std::optional<FreeSpace> FreeSpace::of(const CheckContext& context) {
    const Aabb& area = context.area();
    // The area comes first, as a box that covers nothing and starts the first parts.
    std::vector<Aabb> boxes{area};
    for (const Solid& solid : context.solids()) {
        if (sharesArea(solid.keepOut, area)) {
            boxes.push_back(gapBetween(solid.keepOut, area).place);
        }
    }
    std::vector<SlotRun> runs(boxes.size());
    SpaceSweep sweep(area, findLevels(boxes, runs));

    struct Side {
        double x = 0;
        SlotRun run;
        int count = 0;
    };
    std::vector<Side> sides{{area.min.x, runs.front(), 0}};
    sides.reserve(2 * boxes.size());
    for (std::size_t i = 1; i < boxes.size(); ++i) {
        sides.push_back({boxes[i].min.x, runs[i], 1});
        sides.push_back({boxes[i].max.x, runs[i], -1});
    }
    std::ranges::sort(sides, {}, &Side::x);
    for (auto side = sides.begin(); side != sides.end() && side->x < area.max.x;) {
        const double x = side->x;
        for (; side != sides.end() && side->x == x; ++side) {
            sweep.change(side->run, side->count);
        }
        sweep.settle(x);
        if (sweep.parts.size() > limits::freeSpaceParts) {
            return std::nullopt;
        }
    }
    FreeSpace space;
    space.regions_ = regionsJoinedBy(sweep.doors, sweep.parts.size());
    space.parts_ = std::move(sweep.parts);
    space.doors_ = std::move(sweep.doors);
    return space;
}

std::optional<ItemIndex> FreeSpace::partAt(Vec2 point) const {
    const auto found =
        std::ranges::find_if(parts_, [&](const Aabb& part) { return holdsPoint(part, point); });
    return found == parts_.end() ? std::nullopt
                                 : std::optional(static_cast<ItemIndex>(found - parts_.begin()));
}

std::vector<std::optional<ItemIndex>> FreeSpace::partsAt(std::span<const Vec2> points) const {
    std::vector<std::size_t> fromLeft(points.size());
    std::iota(fromLeft.begin(), fromLeft.end(), 0);
    std::ranges::sort(fromLeft, {}, [&](std::size_t point) { return points[point].x; });
    std::vector<std::optional<ItemIndex>> found(points.size());
    // By the bottom edge, from the top down. The parts are in order of their left edges.
    std::map<double, ItemIndex, std::greater<>> begun;
    ItemIndex next = 0;
    for (const std::size_t point : fromLeft) {
        const Vec2 at = points[point];
        for (; next < parts_.size() && parts_[next].min.x <= at.x; ++next) {
            if (parts_[next].max.x > at.x) {
                begun[parts_[next].min.z] = next;
            }
        }
        auto below = begun.lower_bound(at.z);
        while (below != begun.end() && parts_[below->second].max.x <= at.x) {
            below = begun.erase(below);
        }
        if (below != begun.end() && holdsPoint(parts_[below->second], at)) {
            found[point] = below->second;
        }
    }
    return found;
}

std::optional<Vec2> FreeSpace::nearestTo(Vec2 point, std::optional<ItemIndex> region) const {
    std::optional<Vec2> nearest;
    for (ItemIndex index = 0; index < parts_.size(); ++index) {
        if (region && regions_[index] != *region) {
            continue;
        }
        const Aabb& part = parts_[index];
        const auto within = [&](double Vec2::* axis) {
            constexpr double clearance = 0.01;
            const double margin = std::min(clearance, part.size().*axis / 2);
            return std::min(std::max(point.*axis, part.min.*axis + margin), part.max.*axis - margin);
        };
        const Vec2 inside = roundEdited({within(&Vec2::x), within(&Vec2::z)});
        if (holdsPoint(part, inside) &&
            (!nearest || lengthSquared(inside - point) < lengthSquared(*nearest - point))) {
            nearest = inside;
        }
    }
    return nearest;
}

} // namespace carom
