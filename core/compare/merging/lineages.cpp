#include "core/compare/merging/merge_state.h"
#include "core/compare/parts/pairing.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace carom {
namespace {

/// One side's objects, and which lineage each belongs to.
struct TracedSide {
    TracedSide(const Map& base, const Map& side)
        : objects(side.objects), lineages(pairAcrossRenumbering(base.objects, side.objects).ofNew) {
        for (std::size_t place = 0; place < objects.size(); ++place) {
            if (lineages[place] == Pairing::none) {
                added.push_back(objects[place]);
                placesOfAdded.push_back(place);
            }
        }
    }

    /// Whether it kept the base's order, and added only at the end of each list.
    bool keepsOrder() const {
        std::array<std::size_t, 3> last{};
        for (std::size_t place = 0; place < objects.size(); ++place) {
            if (std::exchange(last.at(static_cast<std::size_t>(objects[place]->role)), lineages[place]) >
                lineages[place]) {
                return false;
            }
        }
        return true;
    }

    std::span<const ObjectPtr> objects;
    /// A lineage that starts in the base has the place of its object there.
    std::vector<std::size_t> lineages;
    std::vector<ObjectPtr> added;
    std::vector<std::size_t> placesOfAdded;
};

/// For each of their additions, the place of the same among ours. An instance is the same only as a whole.
std::vector<std::size_t> twinsOfAdditions(std::span<const ObjectPtr> ours,
                                          std::span<const ObjectPtr> theirs) {
    std::vector<std::size_t> twins = pairTwins(ours, theirs).ofNew;
    std::unordered_set<ObjectId> ownInstances;
    for (std::size_t i = 0; i < theirs.size(); ++i) {
        if (twins[i] == Pairing::none && theirs[i]->link.instance != ObjectId{}) {
            ownInstances.insert(theirs[i]->link.instance);
        }
    }
    for (std::size_t i = 0; i < theirs.size(); ++i) {
        if (twins[i] != Pairing::none && ownInstances.contains(theirs[i]->link.instance)) {
            twins[i] = Pairing::none;
        }
    }
    return twins;
}

} // namespace

std::vector<Lineage> traceLineages(const Map& base, const Map& ours, const Map& theirs) {
    TracedSide own(base, ours);
    TracedSide other(base, theirs);
    const bool followsTheirOrder = own.keepsOrder() && !other.keepsOrder();

    std::size_t count = base.objects.size();
    for (const std::size_t place : own.placesOfAdded) {
        own.lineages[place] = count++;
    }
    const std::vector<std::size_t> twins = twinsOfAdditions(own.added, other.added);
    for (std::size_t i = 0; i < twins.size(); ++i) {
        other.lineages[other.placesOfAdded[i]] =
            twins[i] == Pairing::none ? count++ : base.objects.size() + twins[i];
    }

    std::vector<Lineage> lineages;
    lineages.reserve(count);
    std::vector<std::size_t> places(count, Pairing::none);
    for (const TracedSide* side : {followsTheirOrder ? &other : &own, followsTheirOrder ? &own : &other}) {
        for (std::size_t i = 0; i < side->objects.size(); ++i) {
            const std::size_t lineage = side->lineages[i];
            if (places[lineage] == Pairing::none) {
                places[lineage] = lineages.size();
                lineages.push_back(
                    {lineage < base.objects.size() ? base.objects[lineage] : nullptr, nullptr, nullptr});
            }
            Lineage& traced = lineages[places[lineage]];
            (side == &own ? traced.ours : traced.theirs) = side->objects[i];
        }
    }
    // What both deleted still belongs to the base's instances.
    for (std::size_t place = 0; place < base.objects.size(); ++place) {
        if (places[place] == Pairing::none) {
            lineages.push_back({base.objects[place], nullptr, nullptr});
        }
    }
    return lineages;
}

} // namespace carom
