#include "core/sim/step/crossings/locate_crossing.h"

#include "core/sim/step/narrow_phase.h"

namespace carom {
namespace {

/// Two objects at a time in the step, in seconds.
struct CrossingMoment {
    double time = 0;
    Vec2 mover;
    Vec2 other;
};

class CrossingLocator {
public:
    CrossingLocator(const Step& step, const PairKey& key)
        : step_(step), key_(key), entry_(step.crossingLog.entryOf(key)) {}

    CrossingMoment entering(double time) const {
        return entry_ ? CrossingMoment{entry_->time, entry_->mover, entry_->other} : momentAt(time);
    }

    /// Follows the two backwards, leg by leg, until they meet.
    CrossingMoment leaving() const {
        if (step_.motion != Motion::Continuous) {
            return momentAt(step_.duration);
        }
        const double first = entry_ ? entry_->time : 0;
        for (double end = step_.duration; end > first;) {
            const double start = std::max(
                {first, turnBefore(key_.mover, end), key_.otherIsFixed ? 0 : turnBefore(key_.other, end)});
            Trajectory back = pathInto(key_.mover, end).relativeTo(otherPathInto(end));
            back.velocity = -back.velocity;
            if (const auto earlier = firstTouchOn(back, end - start)) {
                return momentAt(std::max(end - *earlier, start));
            }
            end = start;
        }
        return entering(0);
    }

    /// Empty unless they touch or overlap.
    std::optional<Vec2> touchPoint(const CrossingMoment& moment) const {
        constexpr double near = 100 * tuning::slop;
        const Vec2 offset = moment.mover - moment.other;
        std::optional<Separation> deepest;
        forPieces(Aabb{offset, offset}.grown(near), [&](const Convex& a, const Convex& b, std::uint32_t) {
            if (const Separation found = separation(a, offset, b);
                found.gap < (deepest ? deepest->gap : near)) {
                deepest = found;
            }
        });
        return deepest ? std::optional(deepest->point + moment.other) : std::nullopt;
    }

private:
    /// The path that a mover was on just before `time`, from that time.
    Trajectory pathInto(MoverIndex mover, double time) const {
        const std::span legs = step_.crossingLog.legsOf(mover);
        const auto leg = std::ranges::lower_bound(legs, time, {}, &CrossingLog::Leg::end);
        return leg != legs.end() ? leg->path.from(time - leg->end) : step_.movers.pathOf(mover, time);
    }

    Trajectory otherPathInto(double time) const {
        return key_.otherIsFixed ? Trajectory{} : pathInto(key_.other, time);
    }

    double turnBefore(MoverIndex mover, double time) const {
        const std::span legs = step_.crossingLog.legsOf(mover);
        const auto leg = std::ranges::lower_bound(legs, time, {}, &CrossingLog::Leg::end);
        return leg == legs.begin() ? 0 : std::prev(leg)->end;
    }

    CrossingMoment momentAt(double time) const {
        return {time, pathInto(key_.mover, time).start, otherPathInto(time).start};
    }

    std::optional<double> firstTouchOn(const Trajectory& path, double seconds) const {
        std::optional<double> first;
        forPieces(path.bounds(seconds), [&](const Convex& a, const Convex& b, std::uint32_t) {
            if (separation(a, path.start, b).gap < 0) {
                first = 0;
            } else if (const auto impact = sweep(a, path, b, seconds, tuning::simultaneous)) {
                first = std::min(first.value_or(seconds), impact->time);
            }
        });
        return first;
    }

    /// As forPiecePairs, for all the pieces of the other that the step had near the mover.
    template <class Visit>
    void forPieces(const Aabb& offsets, const Visit& visit) const {
        for (const Pair pair : std::ranges::equal_range(step_.broadPhase.watched, key_.mover, {}, &Pair::a)) {
            if (objectsOf(*step_.world, pair) == key_) {
                forPiecePairs(step_.movers, pair, offsets, visit);
            }
        }
    }

    const Step& step_;
    PairKey key_;
    const CrossingLog::Entry* entry_;
};

} // namespace

CrossingDetail locateCrossing(const Step& step, const PairKey& key, const SensorEvent& event) {
    const CrossingLocator locator(step, key);
    const bool entered = event.crossing == Crossing::Enter;
    const CrossingMoment moment = entered ? locator.entering(event.time * step.duration) : locator.leaving();
    return {event.body,
            event.other,
            entered,
            moment.time / step.duration,
            locator.touchPoint(moment).value_or(moment.mover),
            moment.mover};
}

} // namespace carom
