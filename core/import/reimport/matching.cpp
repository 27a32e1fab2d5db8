#include "core/import/reimport/matching.h"

#include "core/base/limits.h"
#include "core/spatial/quadtree.h"

namespace carom {
namespace {

/// Metres: how far clear of its old place an obstacle may be, and still count as nudged.
constexpr double nudgeReach = 0.5;

std::tuple<Digest, double, double> shapeAndPlaceOf(const Candidate& one) {
    const Vec2 corner = roundEdited(one.bounds.value_or(Aabb{}).min);
    return {one.shape, corner.x, corner.z};
}

class Matcher {
public:
    Matcher(std::span<const Candidate> old, std::span<const Candidate> fresh)
        : matches(fresh.size()), old_(old), fresh_(fresh), isTaken_(old.size()) {}

    std::vector<std::optional<std::size_t>> matches;

    struct Group {
        std::vector<std::size_t> old;
        std::vector<std::size_t> fresh;
    };

    /// The obstacles that are still without a match, by key: either those that the source names, or the rest.
    template <class KeyOf>
    auto groupedBy(bool named, const KeyOf& keyOf) const {
        std::map<decltype(keyOf(Candidate{})), Group> groups;
        for (std::size_t i = 0; i < old_.size(); ++i) {
            if (!isTaken_[i] && old_[i].record->from.empty() != named) {
                groups[keyOf(old_[i])].old.push_back(i);
            }
        }
        for (std::size_t i = 0; i < fresh_.size(); ++i) {
            if (!matches[i] && fresh_[i].record->from.empty() != named) {
                groups[keyOf(fresh_[i])].fresh.push_back(i);
            }
        }
        return groups;
    }

    void pairInOrder(const Group& group) {
        for (std::size_t i = 0; i < std::min(group.old.size(), group.fresh.size()); ++i) {
            pair(group.old[i], group.fresh[i]);
        }
    }

    /// The nearest two first. With `mustMeet`, only those that overlap or touch.
    void pairByNearness(Group group, bool mustMeet) {
        std::erase_if(group.old, [this](std::size_t old) { return !old_[old].bounds; });
        if (mustMeet) {
            pairWithin(group, 0);
            return;
        }
        sortByPlace(group.old, old_);
        sortByPlace(group.fresh, fresh_);
        if (haveMovedAsOne(group)) {
            pairInOrder(group);
            return;
        }
        double reach = nudgeReach;
        bool isSparse = pairWithin(group, reach);
        if (isSparse) {
            std::erase_if(group.old, [this](std::size_t old) { return !old_[old].object; });
        }
        while (isSparse && reach < 2 * limits::coordinate &&
               (group.old.size() > 1 || group.fresh.size() > 1)) {
            reach *= 4;
            isSparse = pairWithin(group, reach);
        }
        // What is left is one of each, or a cluster too dense to match by distance.
        if (group.old.size() == group.fresh.size()) {
            pairInOrder(group);
        }
    }

private:
    void pair(std::size_t old, std::size_t fresh) {
        if (!isTaken_[old] && !matches[fresh]) {
            isTaken_[old] = true;
            matches[fresh] = old;
        }
    }

    static Aabb boundsOf(const Candidate& one) { return one.bounds.value_or(Aabb{}); }

    Vec2 moveBetween(std::size_t old, std::size_t fresh) const {
        return boundsOf(fresh_[fresh]).centre() - boundsOf(old_[old]).centre();
    }

    static void sortByPlace(std::vector<std::size_t>& places, std::span<const Candidate> candidates) {
        std::ranges::stable_sort(places, {}, [candidates](std::size_t place) {
            const Vec2 centre = boundsOf(candidates[place]).centre();
            return std::pair{centre.x, centre.z};
        });
    }

    /// The group must be sorted by place. Fewer than three may agree by chance.
    bool haveMovedAsOne(const Group& group) const {
        if (group.old.size() != group.fresh.size() || group.old.size() < 3) {
            return false;
        }
        const Vec2 move = moveBetween(group.old.front(), group.fresh.front());
        return std::ranges::equal(group.old, group.fresh, [&](std::size_t old, std::size_t fresh) {
            constexpr double rounding = 0.001;
            return length(moveBetween(old, fresh) - move) < rounding;
        });
    }

    /// Pairs those no more than `reach` metres apart, the nearest first, and takes them out of the group.
    /// False, with none paired, if each has so many neighbours that the work would grow as a square.
    bool pairWithin(Group& group, double reach) {
        if (group.old.empty() || group.fresh.empty()) {
            return true;
        }
        std::vector<Aabb> boxes;
        boxes.reserve(group.fresh.size());
        for (const std::size_t fresh : group.fresh) {
            boxes.push_back(boundsOf(fresh_[fresh]));
        }
        index_.build(boxes);
        const std::size_t mostPairs = 10'000 + 32 * (group.old.size() + group.fresh.size());
        std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
        std::vector<ItemIndex> found;
        for (const std::size_t old : group.old) {
            found.clear();
            index_.query(boundsOf(old_[old]).grown(reach), found);
            for (const ItemIndex item : found) {
                pairs.emplace_back(lengthSquared(moveBetween(old, group.fresh[item])), old,
                                   group.fresh[item]);
            }
            if (pairs.size() > mostPairs) {
                return false;
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [distance, old, fresh] : pairs) {
            pair(old, fresh);
        }
        std::erase_if(group.old, [this](std::size_t old) { return static_cast<bool>(isTaken_[old]); });
        std::erase_if(group.fresh, [this](std::size_t fresh) { return matches[fresh].has_value(); });
        return true;
    }

    Quadtree index_;
    std::span<const Candidate> old_;
    std::span<const Candidate> fresh_;
    std::vector<bool> isTaken_;
};

} // namespace

std::vector<std::optional<std::size_t>> matchObstacles(std::span<const Candidate> old,
                                                       std::span<const Candidate> fresh, Unnamed unnamed) {
    Matcher matcher(old, fresh);
    const auto pairEqual = [&](bool named, const auto& keyOf) {
        for (const auto& [key, group] : matcher.groupedBy(named, keyOf)) {
            matcher.pairInOrder(group);
        }
    };
    pairEqual(true, [](const Candidate& one) { return std::string_view(one.record->from); });
    pairEqual(false, [](const Candidate& one) {
        return std::tuple{one.record->digests.type, one.record->digests.height, shapeAndPlaceOf(one)};
    });
    pairEqual(false,
              [](const Candidate& one) { return std::pair{one.record->digests.type, shapeAndPlaceOf(one)}; });
    for (auto& [type, group] :
         matcher.groupedBy(false, [](const Candidate& one) { return one.record->digests.type; })) {
        matcher.pairByNearness(std::move(group), unnamed == Unnamed::CellBoxes);
    }
    pairEqual(false, shapeAndPlaceOf);
    return std::move(matcher.matches);
}

} // namespace carom
