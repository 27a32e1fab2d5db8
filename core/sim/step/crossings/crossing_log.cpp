#include "core/sim/step/crossings/crossing_log.h"

#include <algorithm>
#include <tuple>

namespace carom {

void CrossingLog::begin(bool locates, bool anyInside) {
    isOn_ = locates;
    wantsTurns_ = locates && anyInside;
    entries_.clear();
    legs_.clear();
}

void CrossingLog::noteEntry(const Movers& movers, Pair pair, double time) {
    wantsTurns_ = true;
    const PairKey key = objectsOf(movers.world(), pair);
    entries_.push_back({key, time, movers.pathOf(key.mover, time).start,
                        key.otherIsFixed ? Vec2{} : movers.pathOf(key.other, time).start});
}

void CrossingLog::noteTurn(const Movers& movers, Pair pair, double time) {
    legs_.push_back({pair.a, time, movers.pathOf(pair.a, time), legs_.size()});
    if (!pair.b.isFixed) {
        legs_.push_back({pair.b.index, time, movers.pathOf(pair.b.index, time), legs_.size()});
    }
}

void CrossingLog::sort() {
    // Split-axis motion sees a pair twice at one time. The places settle that alike in every library's sort.
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple(entry.key, entry.time, entry.mover.x, entry.mover.z, entry.other.x, entry.other.z);
    });
    std::ranges::sort(legs_, {}, [](const Leg& leg) { return std::tuple(leg.mover, leg.end, leg.serial); });
}

const CrossingLog::Entry* CrossingLog::entryOf(const PairKey& key) const {
    const auto found = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
    return found != entries_.end() && found->key == key ? &*found : nullptr;
}

std::span<const CrossingLog::Leg> CrossingLog::legsOf(MoverIndex mover) const {
    const auto found = std::ranges::equal_range(legs_, mover, {}, &Leg::mover);
    return {found.begin(), found.end()};
}

} // namespace carom
