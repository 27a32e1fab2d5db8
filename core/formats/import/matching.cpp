#include "core/formats/import/matching.h"

namespace carom {
namespace {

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
        if (!mustMeet && group.old.size() == 1 && group.fresh.size() == 1) {
            pairInOrder(group);
            return;
        }
        std::erase_if(group.old, [this](std::size_t old) { return !old_[old].object; });
        constexpr std::size_t mostPairs = 10'000;
        if (group.old.size() * group.fresh.size() > mostPairs) {
            pairMovedTogether(std::move(group), mustMeet);
            return;
        }
        std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
        for (const std::size_t old : group.old) {
            for (const std::size_t fresh : group.fresh) {
                const Aabb was = old_[old].object->extent();
                const Aabb now = fresh_[fresh].object->extent();
                if (!mustMeet || was.meets(now)) {
                    pairs.emplace_back(lengthSquared(now.centre() - was.centre()), old, fresh);
                }
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [distance, old, fresh] : pairs) {
            pair(old, fresh);
        }
    }

private:
    void pair(std::size_t old, std::size_t fresh) {
        if (!isTaken_[old] && !matches[fresh]) {
            isTaken_[old] = true;
            matches[fresh] = old;
        }
    }

    /// When very many alike have changed and none has come or gone, they were moved as one.
    void pairMovedTogether(Group group, bool mustMeet) {
        if (mustMeet || group.old.size() != group.fresh.size()) {
            return;
        }
        const auto sortByPlace = [](std::vector<std::size_t>& places, std::span<const Candidate> candidates) {
            std::ranges::stable_sort(places, {}, [candidates](std::size_t place) {
                const Vec2 centre = candidates[place].object->bounds.centre();
                return std::pair{centre.x, centre.z};
            });
        };
        sortByPlace(group.old, old_);
        sortByPlace(group.fresh, fresh_);
        pairInOrder(group);
    }

    std::span<const Candidate> old_;
    std::span<const Candidate> fresh_;
    std::vector<bool> isTaken_;
};

} // namespace

std::vector<std::optional<std::size_t>>
matchObstacles(std::span<const Candidate> old, std::span<const Candidate> fresh, ImportFormat format) {
    Matcher matcher(old, fresh);
    const auto pairEqual = [&](bool named, const auto& keyOf) {
        for (const auto& [key, group] : matcher.groupedBy(named, keyOf)) {
            matcher.pairInOrder(group);
        }
    };
    pairEqual(true, [](const Candidate& one) { return std::string_view(one.record->from); });
    pairEqual(false, [](const Candidate& one) {
        return std::tuple{one.record->digests.type, one.record->digests.height, one.shape};
    });
    pairEqual(false, [](const Candidate& one) { return std::pair{one.record->digests.type, one.shape}; });
    for (auto& [type, group] :
         matcher.groupedBy(false, [](const Candidate& one) { return one.record->digests.type; })) {
        // A box of cells that lies elsewhere is another box.
        matcher.pairByNearness(std::move(group), format != ImportFormat::Unity);
    }
    pairEqual(false, [](const Candidate& one) { return one.shape; });
    return std::move(matcher.matches);
}

} // namespace carom
