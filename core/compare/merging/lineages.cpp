#include "core/compare/merging/doubts.h"
#include "core/compare/merging/merge_state.h"
#include "core/compare/parts/pairing.h"
#include "core/compare/parts/three_way.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

namespace carom {
namespace {

/// One side's objects, and which lineage each belongs to.
struct TracedSide {
    TracedSide(const Map& side, const Pairing& withBase)
        : record(side.settings.import), objects(side.objects), lineages(withBase.ofNew) {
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

    std::shared_ptr<const ImportRecord> record;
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

/// Both sides may have imported one new object of the source, and then changed it in different ways.
void pairBySource(std::vector<std::size_t>& twins, const TracedSide& own, const TracedSide& other) {
    if (!own.record || !other.record) {
        return;
    }
    std::unordered_map<ObjectId, ObjectId> ourIds;
    const Pairing imported = pairImported(own.record->objects, other.record->objects);
    for (std::size_t i = 0; i < imported.ofNew.size(); ++i) {
        if (const ImportedObject& theirs = other.record->objects[i];
            imported.ofNew[i] != Pairing::none && !theirs.from.empty()) {
            ourIds.emplace(theirs.id, own.record->objects[imported.ofNew[i]].id);
        }
    }
    const std::unordered_set<std::size_t> paired(twins.begin(), twins.end());
    std::unordered_map<ObjectId, std::size_t> unpaired;
    for (std::size_t i = 0; i < own.added.size(); ++i) {
        if (!paired.contains(i) && !own.added[i]->link) {
            unpaired.emplace(own.added[i]->id, i);
        }
    }
    for (std::size_t i = 0; i < twins.size(); ++i) {
        const auto id = ourIds.find(other.added[i]->id);
        if (twins[i] == Pairing::none && id != ourIds.end() && unpaired.contains(id->second)) {
            twins[i] = unpaired.extract(id->second).mapped();
        }
    }
}

/// `doubts` are about `side`, and `otherDoubts` about `otherSide`. `places` gives each lineage's place in
/// `lineages`.
void markDoubtedEdits(std::span<Lineage> lineages, std::span<const std::size_t> places,
                      const TracedSide& side, MergeSide otherSide, const Doubts& doubts,
                      const Doubts& otherDoubts) {
    for (const auto& [ofBase, doubt] : doubts) {
        // A side that alone has seen the renumbering is right about its own objects.
        const bool onlySideSawIt = doubt.isSinceBase && !otherDoubts.contains(ofBase);
        const DoubtedEdit edit{onlySideSawIt ? otherSide : MergeSide::Theirs, places[ofBase]};
        lineages[edit.lineage].doubtedEdit = edit;
        for (std::size_t i = 0; onlySideSawIt && i < doubt.rivals.size(); ++i) {
            lineages[places[side.lineages[doubt.rivals[i]]]].doubtedEdit = edit;
        }
    }
}

} // namespace

bool Lineage::isKept() const {
    const ObjectPtr& either = ours ? ours : theirs;
    return (ours && theirs) || (either && (!base || !isSameObject(*base, *either)));
}

std::vector<Lineage> traceLineages(const Map& base, const Map& ours, const Map& theirs) {
    const Pairing withOurs = pairAcrossRenumbering(base, ours);
    const Pairing withTheirs = pairAcrossRenumbering(base, theirs);
    TracedSide own(ours, withOurs);
    TracedSide other(theirs, withTheirs);
    const bool followsTheirOrder = own.keepsOrder() && !other.keepsOrder();
    const std::array sides = followsTheirOrder ? std::array{&other, &own} : std::array{&own, &other};

    std::size_t count = base.objects.size();
    for (const std::size_t place : own.placesOfAdded) {
        own.lineages[place] = count++;
    }
    std::vector<std::size_t> twins = twinsOfAdditions(own.added, other.added);
    pairBySource(twins, own, other);
    for (std::size_t i = 0; i < twins.size(); ++i) {
        other.lineages[other.placesOfAdded[i]] =
            twins[i] == Pairing::none ? count++ : base.objects.size() + twins[i];
    }

    std::vector<Lineage> lineages;
    lineages.reserve(count);
    std::vector<std::size_t> places(count, Pairing::none);
    for (const TracedSide* side : sides) {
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
    for (std::size_t place = 0; place < base.objects.size(); ++place) {
        if (places[place] == Pairing::none) {
            // What both deleted still belongs to the base's instances.
            places[place] = lineages.size();
            lineages.push_back({base.objects[place], nullptr, nullptr});
        }
    }
    const Doubts ourDoubts = doubtsAbout(base, ours, withOurs);
    const Doubts theirDoubts = doubtsAbout(base, theirs, withTheirs);
    markDoubtedEdits(lineages, places, other, MergeSide::Ours, theirDoubts, ourDoubts);
    markDoubtedEdits(lineages, places, own, MergeSide::Theirs, ourDoubts, theirDoubts);
    return lineages;
}

} // namespace carom
