#pragma once

#include "core/sim/step/mover.h"
#include "core/sim/step/reaches.h"
#include "core/sim/step/tuning.h"
#include "core/sim/trace.h"

#include <utility>

namespace carom {

/// The wall that a mover last ran into, and when.
struct LastWall {
    Wall wall;
    /// Seconds into the step; below 0 for none.
    double time = -1;
};

/// What the stages of one step share. Its memory is kept from step to step.
class Step {
public:
    /// Makes the movers, each on the path that it would take if it met nothing.
    void begin(State& toAdvance, const World& of, Trace* into);
    /// Writes the movers back, once all have reached the end of the step.
    void end();

    State* state = nullptr;
    const World* world = nullptr;
    Trace* trace = nullptr;
    /// Seconds.
    double duration = 0;
    StepReport report;

    /// The state's bodies, then the world's platforms.
    std::vector<Mover> movers;
    std::vector<LastWall> lastWalls;
    Reaches reaches;

    /// Pairs to test for overlap when the moves are done: sensors, and all where touching counts.
    std::vector<Pair> watched;
    /// Sensor pairs that met on the way.
    std::vector<Pair> crossed;
    /// Pairs already in the report; kept only where touching counts.
    std::vector<Pair> reported;

    MoverIndex bodyCount() const { return static_cast<MoverIndex>(state->bodies.size()); }
    Vec2 gravityOn(const Mover& mover) const { return world->settings().gravity * mover.body->gravityScale; }

    const Surface& surfaceOf(Other other) const {
        return other.isFixed ? world->fixtureOf(other.index).surface : *movers[other.index].surface;
    }
    Party partyOf(Other other) const {
        return other.isFixed ? world->fixtureOf(other.index).party : Party(movers[other.index].id);
    }
    /// A fixed piece rests at the origin of its frame.
    Trajectory pathOf(Other other, double time) const {
        return other.isFixed ? Trajectory{} : movers[other.index].pathFrom(time);
    }
    bool isSensor(Pair pair) const { return movers[pair.a].surface->sensor || surfaceOf(pair.b).sensor; }
    trace::Pose poseOf(Other other) const {
        return other.isFixed ? trace::Pose{}
                             : trace::Pose{movers[other.index].path.start, movers[other.index].velocity};
    }

    /// What a mover may touch while its position is within `positions`.
    static Aabb reachOver(const Mover& mover, const Aabb& positions) {
        return mover.boundsOver(positions).grown(tuning::skin * mover.halfThickness() + tuning::slop);
    }
    /// What it may touch from now to the end of the step.
    Aabb reachOf(const Mover& mover) const {
        return reachOver(mover, mover.path.bounds(duration - mover.since));
    }
    /// Sets every reach from its mover's path, and indexes them.
    void indexReaches();

    /// Lists every pair whose indexed reaches meet and whose layers do. Pairs with fixed pieces come
    /// first and in order; the rest are in no set order.
    void findCandidates(std::vector<Pair>& pairs);
    /// The same for one mover, whose reach has changed.
    void findCandidatesOf(MoverIndex mover, std::vector<Pair>& pairs);
    /// Appends the solids that a body may meet in an area: fixed pieces, then movers, each in order.
    void findSolids(MoverIndex body, const Aabb& area, std::vector<Other>& solids);

    /// `time` is in seconds.
    Contact contactOf(const Meeting& meeting, ContactKind kind, double time) const;
    /// Reports a contact. `traced` needs its outcome and the poses before; the rest is filled in.
    void addContact(Pair pair, const trace::Responded& traced);
    /// Marks a body as grounded or at a ceiling, by the normal of something that it has settled against.
    void noteSupport(MoverIndex mover, Vec2 normal) const;
    void noteStuck(Pair pair) const;
    void stopShort(MoverIndex mover, trace::StopReason reason);

    /// For a test that is no part of the move, and would only mislead in the trace.
    template <class Test>
    auto untraced(const Test& test) {
        Trace* const kept = std::exchange(trace, nullptr);
        auto result = test();
        trace = kept;
        return result;
    }

private:
    void addFixedCandidates(MoverIndex body, std::vector<Pair>& pairs);
    void addCandidate(Pair pair, std::vector<Pair>& pairs);
    void traceCandidates(std::span<Pair> admitted);

    std::vector<ItemIndex> found_;
    std::vector<ItemPair> foundPairs_;
    /// Candidates that the layers refused; kept only for the trace.
    std::vector<Pair> refused_;
};

} // namespace carom
