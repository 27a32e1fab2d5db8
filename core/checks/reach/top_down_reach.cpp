#include "core/checks/reach/top_down_reach.h"

#include "core/authority/swept_rules.h"

#include <queue>

#include <numeric>

namespace carom {
namespace {

/// The coordinate nearest to `wanted` that keeps a little clear of both ends of a half-open span.
double clearWithin(double wanted, double min, double max) {
    constexpr double clearance = 0.05;
    const double margin = std::min(clearance, (max - min) / 2);
    const double within = std::min(std::max(wanted, min + margin), max - margin);
    return within >= min && within < max ? within : min;
}

/// A point just inside `part` at its door to `other`, as near to the height `z` as the door allows.
Vec2 atDoor(const Aabb& part, const Aabb& other, double z) {
    return {clearWithin(other.min.x, part.min.x, part.max.x),
            clearWithin(z, std::max(part.min.z, other.min.z), std::min(part.max.z, other.max.z))};
}

/// Leaves out the corners that a straight way can pass.
template <class IsFree>
std::vector<Vec2> straightened(const std::vector<Vec2>& points, const IsFree& isFree) {
    std::vector<Vec2> corners{points.front()};
    for (std::size_t at = 0; at + 1 < points.size();) {
        std::size_t next = at + 1;
        for (std::size_t leap = 1; leap > 0;) {
            const std::size_t tried = std::min(next + leap, points.size() - 1);
            if (tried > next && isFree(points[at], points[tried])) {
                next = tried;
                leap *= 2;
            } else {
                leap /= 2;
            }
        }
        corners.push_back(points[at = next]);
    }
    return corners;
}

/// Groups of joined solids. Each solid knows whether the way to its group's root crosses a line an odd
/// number of times, so a join that closes a ring tells whether the ring parts the line's two ends.
class RingFinder {
public:
    explicit RingFinder(std::size_t solids) : parents_(solids), isOdd_(solids) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// True if this closes such a ring.
    bool join(ItemPair pair, bool crossesOddly) {
        const ItemIndex a = rootOf(pair.low, crossesOddly);
        const ItemIndex b = rootOf(pair.high, crossesOddly);
        if (a == b) {
            return crossesOddly;
        }
        const ItemPair roots = ItemPair::of(a, b);
        parents_[roots.high] = roots.low;
        isOdd_[roots.high] = crossesOddly;
        return false;
    }

private:
    ItemIndex rootOf(ItemIndex solid, bool& odd) {
        while (parents_[solid] != solid) {
            const ItemIndex parent = parents_[solid];
            isOdd_[solid] = isOdd_[solid] != isOdd_[parent];
            odd = odd != isOdd_[solid];
            solid = parents_[solid] = parents_[parent];
        }
        return solid;
    }

    std::vector<ItemIndex> parents_;
    std::vector<bool> isOdd_;
};

/// Whether a way inside a keep-out box crosses the ray from a free point toward +X. The point lies
/// outside the box, so comparisons decide it, with no rounding.
bool crossesRay(Vec2 origin, const Aabb& box, Vec2 from, Vec2 to) {
    return (from.z > origin.z) != (to.z > origin.z) && origin.x < box.min.x;
}

} // namespace

TopDownReach::TopDownReach(const CheckContext& context, FreeSpace space)
    : space_(std::move(space)), from_(context.map.settings.startPoint),
      to_(context.map.settings.endPoint.onGround()), radius_(context.radius),
      start_(space_.partAt(from_.onGround())), end_(space_.partAt(to_)) {}

std::vector<ItemIndex> TopDownReach::partsOnTheWay() const {
    const std::span<const Aabb> parts = space_.parts();
    std::vector<std::pair<ItemIndex, ItemIndex>> doors;
    for (const auto [left, right] : space_.doors()) {
        doors.insert(doors.end(), {{left, right}, {right, left}});
    }
    std::ranges::sort(doors);

    struct Arrival {
        double cost = std::numeric_limits<double>::infinity();
        Vec2 at = {};
        ItemIndex previous = 0;
        bool isFinal = false;
    };
    std::vector<Arrival> arrivals(parts.size());
    arrivals[*start_] = {0, from_.onGround()};
    std::priority_queue<std::pair<double, ItemIndex>> waiting;
    for (waiting.emplace(0, *start_); !arrivals[*end_].isFinal;) {
        const ItemIndex part = waiting.top().second;
        waiting.pop();
        Arrival& here = arrivals[part];
        if (std::exchange(here.isFinal, true)) {
            continue;
        }
        for (auto door = std::ranges::lower_bound(doors, std::pair{part, ItemIndex{0}});
             door != doors.end() && door->first == part; ++door) {
            Arrival& there = arrivals[door->second];
            const Vec2 at = atDoor(parts[door->second], parts[part], here.at.z);
            const double cost = here.cost + length(at - here.at);
            if (!there.isFinal && cost + length(to_ - at) < there.cost + length(to_ - there.at)) {
                there = {cost, at, part};
                waiting.emplace(-cost - length(to_ - at), door->second);
            }
        }
    }
    std::vector<ItemIndex> way{*end_};
    while (way.back() != *start_) {
        way.push_back(arrivals[way.back()].previous);
    }
    std::ranges::reverse(way);
    return way;
}

std::vector<Vec2> TopDownReach::route(const ReferenceRules& rules) const {
    if (!reachesEnd()) {
        return {};
    }
    const std::span<const Aabb> parts = space_.parts();
    const std::vector<ItemIndex> way = partsOnTheWay();
    std::vector<Vec2> points{from_.onGround()};
    for (std::size_t i = 0; i + 1 < way.size(); ++i) {
        points.push_back(atDoor(parts[way[i]], parts[way[i + 1]], points.back().z));
        points.push_back(atDoor(parts[way[i + 1]], parts[way[i]], points.back().z));
    }
    points.push_back(to_);
    const auto isFree = [&](Vec2 a, Vec2 b) {
        return sweptMove(rules, {a.x, from_.y, a.z}, {b.x, from_.y, b.z}, radius_).verdict.ruling ==
               Ruling::Free;
    };
    return straightened(straightened(points, isFree), isFree);
}

std::optional<Bottleneck> findBottleneck(const CheckContext& context, Vec2 from, Vec2 to) {
    const std::span<const Solid> solids = context.solids();
    // By the share of the needed room that each gap has.
    std::vector<std::pair<double, ItemPair>> joins;
    for (const ItemPair pair : context.nearPairs()) {
        const Solid& a = solids[pair.low];
        const Solid& b = solids[pair.high];
        if (a.keepOut.meets(b.keepOut)) {
            const double needed = context.roomNeeded(a, b);
            joins.emplace_back(needed > 0 ? std::max(gapBetween(a.box, b.box).width, 0.0) / needed : 0, pair);
        }
    }
    std::ranges::sort(joins);

    RingFinder rings(solids.size());
    for (const auto& [share, pair] : joins) {
        const Solid& a = solids[pair.low];
        const Solid& b = solids[pair.high];
        const Vec2 corner = gapBetween(a.keepOut, b.keepOut).place.min;
        bool crossesOddly = false;
        for (const Vec2 end : {from, to}) {
            crossesOddly = crossesOddly != (crossesRay(end, a.keepOut, a.keepOut.min, corner) !=
                                            crossesRay(end, b.keepOut, corner, b.keepOut.min));
        }
        if (rings.join(pair, crossesOddly)) {
            return Bottleneck{&a, &b, gapBetween(a.box, b.box)};
        }
    }
    return std::nullopt;
}

} // namespace carom
