#pragma once

#include "core/base/group_sort.h"
#include "core/sim/step/broad_phase/swept_bounds.h"
#include "core/sim/step/movers.h"
#include "core/sim/trace.h"

#include <chrono>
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
    void begin(State& toAdvance, const World& of, const StepOptions& options);
    /// Writes them back to the state.
    void end();

    State* state = nullptr;
    const World* world = nullptr;
    Trace* trace = nullptr;
    Motion motion = Motion::Continuous;
    bool audits = false;
    /// Seconds.
    double duration = 0;
    /// Metres a second squared, in whatever direction.
    double gravity = 0;
    StepReport report;

    /// Where each round of the report's contacts ends. Within one, they are in order of time and then of id.
    std::vector<std::size_t> roundEnds;
    /// Whether some contacts were solved together, so that each may depend on all the others.
    bool isSolvedAsOne = false;

    Movers movers;
    /// One for each of the state's characters.
    std::vector<CharacterMove> characterMoves;
    /// Movers whose paths a push has changed, and whose impacts must be foreseen again.
    std::vector<MoverIndex> redirected;
    SweptBounds reaches;
    /// Seconds into the step up to which the reaches hold.
    double horizon = 0;

    /// Pairs to test for overlap when the moves are done: sensors, and all where touching counts.
    std::vector<Pair> watched;
    /// Sensor pairs that met on the way, and how many seconds into the step.
    std::vector<std::pair<Pair, double>> crossed;
    /// The pair of each of the report's contacts.
    std::vector<Pair> reported;

    MoverIndex bodyCount() const { return static_cast<MoverIndex>(state->bodies.size()); }
    Vec2 gravityOn(const Mover& mover) const { return world->settings().gravity * mover.gravityScale; }

    CharacterState& characterStateOf(MoverIndex character) const {
        return *std::ranges::lower_bound(state->characters, character, {}, &CharacterState::body);
    }
    CharacterMove& moveOf(MoverIndex character) {
        return characterMoves[&characterStateOf(character) - state->characters.data()];
    }
    const CharacterMove& moveOf(MoverIndex character) const {
        return characterMoves[&characterStateOf(character) - state->characters.data()];
    }
    void redirect(MoverIndex mover) {
        ++movers[mover].revision;
        redirected.push_back(mover);
    }

    const LastWall& lastWallOf(MoverIndex mover) const {
        return movers[mover].hasMetWall ? lastWalls_[mover] : noWall;
    }
    /// The fixed wall that a character or a pushed body has run into where it is now. It may be a corner
    /// that touches a corner, which the search for touching pieces leaves out.
    const Wall* barrierOf(MoverIndex body, double time) const {
        const LastWall& last = barriers_[body];
        return movers[body].hasMetBarrier && last.time == time ? &last.wall : nullptr;
    }
    void meetBarrier(MoverIndex body, const Wall& wall) {
        movers[body].hasMetBarrier = true;
        barriers_[body] = {wall, movers[body].since};
    }
    /// The wall that a free body leans on, if a push this way presses it there.
    const Wall* backingOf(MoverIndex mover, Vec2 push) const {
        return movers[mover].leans && dot(push, lastWalls_[mover].wall.normal) < 0 ? &lastWalls_[mover].wall
                                                                                   : nullptr;
    }
    /// Whether a contact between two bodies presses either of them straight at what it leans on.
    bool isBackedInLine(Pair pair, Vec2 normal) const {
        const auto isBacked = [this](MoverIndex body, Vec2 push) {
            const Wall* wall = backingOf(body, push);
            return wall != nullptr && -dot(wall->normal, push) > tuning::inLine;
        };
        return isBacked(pair.a, normal) || isBacked(pair.b.index, -normal);
    }
    void leanOn(MoverIndex mover, const Wall& wall) {
        meetWall(mover, wall);
        movers[mover].leans = true;
    }
    void meetWall(MoverIndex mover, const Wall& wall) {
        movers[mover].leans = false;
        movers[mover].hasMetWall = true;
        lastWalls_[mover] = {wall, movers[mover].since};
    }

    const Surface& surfaceOf(ColliderRef other) const {
        return other.isFixed ? world->fixtureOf(other.index).surface : movers.surfaceOf(other.index);
    }
    Party partyOf(ColliderRef other) const {
        return other.isFixed ? world->fixtureOf(other.index).party : Party(movers[other.index].id);
    }
    /// A fixed piece rests at the origin of its frame.
    Trajectory pathOf(ColliderRef other, double time) const {
        return other.isFixed ? Trajectory{} : movers.pathOf(other.index, time);
    }
    bool isBody(ColliderRef other) const { return !other.isFixed && other.index < bodyCount(); }
    bool isSensor(Pair pair) const {
        return world->hasSensors() && (movers.surfaceOf(pair.a).sensor || surfaceOf(pair.b).sensor);
    }
    bool isInPile(Pair pair) const {
        return !pair.b.isFixed && movers[pair.a].piled && movers[pair.b.index].piled;
    }
    trace::Pose poseOf(ColliderRef other) const {
        return other.isFixed ? trace::Pose{}
                             : trace::Pose{movers[other.index].path.start, movers[other.index].velocity};
    }

    /// Sets every reach to what its mover may touch until `time`, and indexes them.
    void indexSweptBounds(double time);

    /// Lists every pair whose indexed reaches meet and whose layers do. Pairs with fixed pieces come
    /// first and in order; the rest are in no set order. It may bring the horizon nearer to `now`.
    void findCandidates(std::vector<Pair>& pairs, double now);
    /// Renews the reaches of two movers that lie side by side, or of one given twice, and searches around
    /// them.
    void lookAround(MoverIndex one, MoverIndex other);
    /// Like findCandidates, for one of the movers last looked around.
    void findCandidatesOf(MoverIndex mover, std::vector<Pair>& pairs);
    /// Appends those of some bodies that lie near a fixed piece now, in no set order, and some more than
    /// once.
    void findNearFixed(std::span<const MoverIndex> bodies, std::vector<MoverIndex>& near);
    /// Appends the solids that a body may meet in an area: fixed pieces, then movers, each in order.
    void findSolids(MoverIndex body, const Aabb& area, std::vector<ColliderRef>& solids);
    /// The same without the bodies.
    void findWalls(MoverIndex body, const Aabb& area, std::vector<ColliderRef>& walls);

    /// Reports a contact that has been resolved. `time` is in seconds; what follows it is for the trace.
    void addContact(const Manifold& manifold, ContactKind kind, double time, trace::Outcome outcome,
                    const trace::Pose& beforeA, const trace::Pose& beforeB) {
        const Pair pair = manifold.pair;
        if (pair.b.isFixed) {
            appendContact(movers[pair.a].id, world->fixtureOf(pair.b.index).party, kind, time / duration,
                          manifold.separation);
        } else {
            appendContact(movers[pair.a].id, movers[pair.b.index].id, kind, time / duration,
                          manifold.separation);
        }
        reported.push_back(pair);
        if (trace) {
            traceContact(pair, outcome, beforeA, beforeB);
        }
    }
    /// Puts it in the report alone. Field by field: a whole Contact goes through the stack, and takes far
    /// longer.
    template <class B>
    Contact& appendContact(ObjectId a, const B& b, ContactKind kind, double share, const Separation& found) {
        Contact& contact = report.contacts.emplace_back();
        contact.a = a;
        contact.b = b;
        contact.kind = kind;
        contact.time = share;
        contact.point = found.point;
        contact.normal = found.normal;
        contact.depth = found.gap < -tuning::simultaneous ? -found.gap : 0;
        return contact;
    }
    /// Marks a body as grounded or at a ceiling, by the normal of something that it has settled against.
    void noteSupport(MoverIndex mover, Vec2 normal) const {
        const Vec2 pull = movers[mover].isFree() ? gravityOn(movers[mover]) : Vec2{};
        const double upward = -dot(normal, pull);
        // Any slope short of a wall can hold a body up: two of them make a groove.
        constexpr double leastShareSquared = 0.01;
        const bool bears = upward * upward > leastShareSquared * lengthSquared(pull);
        Body& body = state->bodies[mover];
        body.grounded |= allOf(bears, upward > 0);
        body.atCeiling |= allOf(bears, upward < 0);
    }
    void noteStuck(Pair pair) const;
    /// `time` is in seconds.
    void noteCrushed(MoverIndex body, MoverIndex platform, double time);
    void stopShort(MoverIndex mover, trace::StopReason reason);

    void endRound() { roundEnds.push_back(report.contacts.size()); }
    /// Counts the time since the last lap towards a phase.
    void lap(double PhaseTimes::* phase);

    /// For a test that is no part of the move, and would only mislead in the trace.
    template <class Test>
    auto untraced(const Test& test) {
        Trace* const kept = std::exchange(trace, nullptr);
        auto result = test();
        trace = kept;
        return result;
    }

private:
    void findMoverPairs(double now);
    void matchBodiesWithFixedPieces();
    void addFixedCandidates(MoverIndex body, std::vector<Pair>& pairs);
    void addFoundSolids(MoverIndex body, bool areFixed, std::vector<ColliderRef>& solids);
    /// Whether addCandidate would only append each pair of movers.
    bool admitsAll() const;
    void addCandidate(Pair pair, std::vector<Pair>& pairs);
    void traceContact(Pair pair, trace::Outcome outcome, const trace::Pose& beforeA,
                      const trace::Pose& beforeB) const;
    void traceCandidates(std::span<Pair> admitted);

    static constexpr LastWall noWall{};

    /// Empty unless the step is timed.
    std::optional<std::chrono::steady_clock::time_point> lapStart_;
    std::vector<LastWall> lastWalls_;
    std::vector<LastWall> barriers_;
    std::vector<ItemIndex> found_;
    /// What lookAround found.
    std::vector<ItemIndex> moversAround_;
    bool mayHaveFixedAround_ = false;
    std::vector<Aabb> areas_;
    std::vector<Match> matches_;
    GroupSort<Match> matchSort_;
    std::vector<ItemPair> foundPairs_;
    /// Candidates that the layers refused; kept only for the trace.
    std::vector<Pair> refused_;
};

} // namespace carom
