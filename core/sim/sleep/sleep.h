#pragma once

#include "core/sim/sleep/sleep_islands.h"
#include "core/sim/sleep/sleeper_index.h"
#include "core/sim/step/step.h"
#include "core/sim/step/substate.h"

namespace carom {

/// Takes the sleepers out of a step, so that it costs what moves.
///
/// The step gets the bodies that are awake, and the sleepers that they may reach, which are roused. If a
/// mover turns out to reach another sleeper, the step is taken again with that one too. A roused island that
/// the step leaves as it was sleeps on.
class Sleep {
public:
    /// Calls `move(state, bookkeeping)` on the whole state or on a part of it, once or more.
    template <class Move>
    StepReport& step(State& state, const World& world, const StepOptions& options, const Move& move) {
        isPartial_ = catchUp(state, world, options.motion.value_or(world.settings().motion));
        if (!isPartial_) {
            const Moved moved = move(state, Bookkeeping::None);
            if (moved.anyReadyToSleep && islands_.decide(state, SleepIslands::Ready::AllAtRest)) {
                state.sleep.stamp = {};
            }
            return *moved.report;
        }
        const std::size_t traced = options.trace ? options.trace->size() : 0;
        rouseNeighbours(state, world);
        for (int tries = 1;; ++tries) {
            const Moved moved = move(loadPart(state), Bookkeeping::Travels);
            if (!rouseReached(state, moved.travels, tries)) {
                storePart(state, world, moved);
                return *moved.report;
            }
            if (options.trace) {
                options.trace->resize(traced);
            }
        }
    }

    /// The bodies that the last step was given, in order; nothing if it had them all.
    std::optional<std::span<const MoverIndex>> stepped() const {
        return isPartial_ ? std::optional(std::span<const MoverIndex>(part_.places)) : std::nullopt;
    }

private:
    /// Finishes what edits began, and brings the caches up to date. Returns whether any body sleeps.
    bool catchUp(State& state, const World& world, Motion motion);
    void stampAnew(State& state);
    /// Adds a body to the index or to the list of those awake.
    void cache(const State& state, const World& world, MoverIndex body);
    void rouseNeighbours(const State& state, const World& world);
    /// Returns whether any was not roused yet.
    bool rouseReached(const State& state, std::span<const FloatAabb> travels, int tries);
    /// Rouses the sleepers in `areas_`, and all that lie against those. Returns whether any is new.
    bool rouseInAreas(const State& state);
    State& loadPart(const State& whole);
    void storePart(State& whole, const World& world, const Moved& moved);
    void dropContactsOfSleepers(std::vector<Contact>& contacts) const;

    /// The stamp of the states that the next two describe.
    std::uint64_t serial_ = 0;
    std::vector<MoverIndex> awake_;
    SleeperIndex index_;

    SleepIslands islands_;
    bool isPartial_ = false;
    Substate part_;
    std::vector<PairKey> insideSensorsBefore_;
    std::vector<MoverIndex> roused_;
    /// For each body.
    std::vector<bool> isRoused_;
    std::vector<Aabb> areas_;
    std::vector<MoverIndex> found_;
};

} // namespace carom
