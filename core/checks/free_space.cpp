#include "core/checks/free_space.h"

#include "core/base/limits.h"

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

/// A segment tree of how many boxes cover each slot.
class SlotCover {
public:
    explicit SlotCover(std::uint32_t slots) : all_{0, slots}, nodes_(std::size_t{4} * slots) {}

    void add(SlotRun run, int count) { add(1, all_, run, count); }
    /// Appends the uncovered runs within a run, in order.
    void findFree(SlotRun within, std::vector<SlotRun>& runs) const { findFree(1, all_, within, runs); }

private:
    struct Node {
        int count = 0;
        bool isAllCovered = false;
        bool isAnyCovered = false;
    };

    void add(std::size_t at, SlotRun span, SlotRun run, int count) {
        const std::uint32_t middle = (span.from + span.to) / 2;
        Node& node = nodes_[at];
        if (run.from <= span.from && span.to <= run.to) {
            node.count += count;
        } else {
            if (run.from < middle) {
                add(2 * at, {span.from, middle}, run, count);
            }
            if (run.to > middle) {
                add(2 * at + 1, {middle, span.to}, run, count);
            }
        }
        node.isAllCovered = node.isAnyCovered = node.count > 0;
        if (node.count == 0 && span.to - span.from > 1) {
            node.isAllCovered = nodes_[2 * at].isAllCovered && nodes_[2 * at + 1].isAllCovered;
            node.isAnyCovered = nodes_[2 * at].isAnyCovered || nodes_[2 * at + 1].isAnyCovered;
        }
    }

    void findFree(std::size_t at, SlotRun span, SlotRun within, std::vector<SlotRun>& runs) const {
        const SlotRun shared{std::max(span.from, within.from), std::min(span.to, within.to)};
        if (shared.from >= shared.to || nodes_[at].isAllCovered) {
            return;
        }
        if (nodes_[at].isAnyCovered) {
            const std::uint32_t middle = (span.from + span.to) / 2;
            findFree(2 * at, {span.from, middle}, within, runs);
            findFree(2 * at + 1, {middle, span.to}, within, runs);
        } else if (!runs.empty() && runs.back().to == shared.from) {
            runs.back().to = shared.to;
        } else {
            runs.push_back(shared);
        }
    }

    SlotRun all_;
    std::vector<Node> nodes_;
};

/// Moves a line from left to right. Each free run on it is a part that is still growing.
class SpaceSweep {
public:
    SpaceSweep(const Aabb& area, std::vector<double> levels)
        : area_(area), levels_(std::move(levels)), cover_(static_cast<std::uint32_t>(levels_.size() - 1)) {}

    std::vector<Aabb> parts;
    std::vector<ItemPair> doors;

    SlotRun runOf(const Aabb& box) const {
        const auto slotAt = [this](double z) {
            return static_cast<std::uint32_t>(std::ranges::lower_bound(levels_, z) - levels_.begin());
        };
        return {slotAt(box.min.z), slotAt(box.max.z)};
    }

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

std::vector<ItemIndex> regionsJoinedBy(std::span<const ItemPair> doors, std::size_t parts) {
    std::vector<ItemIndex> regions(parts);
    std::iota(regions.begin(), regions.end(), 0);
    const auto rootOf = [&](ItemIndex part) {
        while (regions[part] != part) {
            part = regions[part] = regions[regions[part]];
        }
        return part;
    };
    for (const auto [left, right] : doors) {
        const ItemPair roots = ItemPair::of(rootOf(left), rootOf(right));
        regions[roots.high] = roots.low;
    }
    // Every part points to an earlier one, which is already done.
    for (ItemIndex& region : regions) {
        region = regions[region];
    }
    return regions;
}

bool holdsPoint(const Aabb& part, Vec2 point) {
    return part.contains(point) && point.x < part.max.x && point.z < part.max.z;
}

} // namespace

std::optional<FreeSpace> FreeSpace::of(const Site& site) {
    const Aabb& area = site.area();
    std::vector<Aabb> boxes;
    std::vector<double> levels{area.min.z, area.max.z};
    for (const Solid& solid : site.solids()) {
        if (sharesArea(solid.keepOut, area)) {
            const Aabb& box = boxes.emplace_back(gapBetween(solid.keepOut, area).place);
            levels.insert(levels.end(), {box.min.z, box.max.z});
        }
    }
    std::ranges::sort(levels);
    levels.erase(std::ranges::unique(levels).begin(), levels.end());
    SpaceSweep sweep(area, std::move(levels));

    struct Side {
        double x = 0;
        SlotRun run;
        int count = 0;
    };
    std::vector<Side> sides{{area.min.x, sweep.runOf(area), 0}};
    sides.reserve(2 * boxes.size() + 1);
    for (const Aabb& box : boxes) {
        const SlotRun run = sweep.runOf(box);
        sides.insert(sides.end(), {{box.min.x, run, 1}, {box.max.x, run, -1}});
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
