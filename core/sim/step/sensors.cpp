#include "core/sim/step/sensors.h"

#include "core/sim/step/crossings/locate_crossing.h"
#include "core/sim/step/narrow_phase.h"
#include "core/sim/step/one_way.h"

namespace carom {
namespace {

template <class T>
void sortUnique(std::vector<T>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

void addEvent(Step& step, const PairKey& key, Crossing crossing, double time) {
    const Party other =
        key.otherIsFixed ? step.world->fixtures()[key.other].party : Party(step.movers.load(key.other).id);
    step.stir(key.mover, {key.otherIsFixed, key.other});
    step.report.sensorEvents.push_back({step.movers.load(key.mover).id, other, crossing, time});
    if (step.crossingLog.isOn()) {
        if (step.report.crossingDetails.empty()) {
            step.crossingLog.sort();
        }
        step.report.crossingDetails.push_back(locateCrossing(step, key, step.report.sensorEvents.back()));
    }
    if (step.trace) {
        step.trace->emplace_back(step.report.sensorEvents.back());
    }
}

} // namespace

bool isOverlapping(Step& step, Pair pair, std::vector<Manifold>& manifolds) {
    manifolds.clear();
    findManifolds(step, pair, 0, manifolds);
    std::erase_if(manifolds, [&](const Manifold& manifold) {
        return !isOverlap(manifold.separation.gap, step.world->touching());
    });
    return !manifolds.empty();
}

void Sensors::report(Step& step) {
    sortUnique(step.broadPhase.watched);
    reported_.clear();
    if (step.world->settings().touchingCounts) {
        for (const Pair pair : step.reported) {
            reported_.push_back(objectsOf(*step.world, pair));
        }
    }
    sortUnique(reported_);

    inside_.clear();
    for (const Pair pair : step.broadPhase.watched) {
        step.broadPhase.join(pair);
        if (!step.movers.isSensor(pair)) {
            reportTouch(step, pair);
        } else if (isOverlapping(step, pair, manifolds_)) {
            inside_.push_back(objectsOf(*step.world, pair));
        }
    }
    sortUnique(inside_);
    reportCrossings(step);
    step.state->insideSensors = inside_;
}

void Sensors::reportCrossings(Step& step) {
    entries_.clear();
    for (const auto& [pair, seconds] : step.crossed) {
        entries_.emplace_back(objectsOf(*step.world, pair), seconds / step.duration);
    }
    std::ranges::sort(entries_);
    const std::vector<PairKey>& wasInside = step.state->insideSensors;
    changed_.clear();
    std::ranges::set_symmetric_difference(wasInside, inside_, std::back_inserter(changed_));
    std::ranges::transform(entries_, std::back_inserter(changed_), &Entry::first);
    sortUnique(changed_);

    // With no recorded time of entry: a continuous step began inside the sensor, and a discrete one was
    // pushed in at its end.
    const double unseenTime = step.motion == Motion::Continuous ? 0 : 1;
    for (const PairKey& key : changed_) {
        if (!std::ranges::binary_search(wasInside, key)) {
            const auto entry = std::ranges::lower_bound(entries_, key, {}, &Entry::first);
            addEvent(step, key, Crossing::Enter,
                     entry != entries_.end() && entry->first == key ? entry->second : unseenTime);
        }
        if (!std::ranges::binary_search(inside_, key)) {
            addEvent(step, key, Crossing::Leave, 1);
        }
    }
}

void Sensors::reportTouch(Step& step, Pair pair) {
    if (std::ranges::binary_search(reported_, objectsOf(*step.world, pair)) ||
        !isOverlapping(step, pair, manifolds_)) {
        return;
    }
    const Manifold& touch = manifolds_.front();
    if (holdsTraced(step, landingOf(step.movers, touch))) {
        step.addContact(touch, ContactKind::Touch, step.duration, trace::Outcome::Rest,
                        step.movers.poseOf(ColliderRef::mover(pair.a)), step.movers.poseOf(pair.b));
    }
}

} // namespace carom
