#pragma once

#include "core/sim/step/broad_phase/broad_phase.h"
#include "core/sim/step/crossings/crossing_log.h"
#include "core/sim/step/movers.h"
#include "core/sim/step/wall_contacts.h"
#include "core/sim/trace.h"

#include <chrono>
#include <utility>

namespace carom {

/// What a step keeps for a caller that gives it only some of the bodies.
enum class Bookkeeping {
    None,
    /// See SweptBounds::travels.
    Travels,
    /// Also BroadPhase::joins.
    TravelsAndJoins,
};

/// What the stages leave behind. It lasts until their next step.
struct Moved {
    StepReport* report = nullptr;
    /// For each mover, if they were asked for.
    std::span<const FloatAabb> travels;
    bool anyReadyToSleep = false;
};

/// One step in progress: its movers, its broad phase and its report. Its memory is kept from step to step.
class Step {
public:
    /// Makes the movers, each on the path that it would take if it met nothing.
    void begin(State& toAdvance, const World& of, const StepOptions& options,
               Bookkeeping keeps = Bookkeeping::None);
    /// Writes them back to the state.
    Moved end();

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

    /// Contacts that came about together: those from `first` up to the next cause, or the end of the round.
    struct Cause {
        std::size_t round = 0;
        std::size_t first = 0;
        /// Within a round, causes are in order of these two.
        double time = 0;
        Pair pair;
    };

    /// Where the contacts of each round end in the report. In a round that has no causes, they are in order
    /// of time and then of body. Bands need both, to put their reports together.
    std::vector<std::size_t> roundEnds;
    std::vector<Cause> causes;
    /// Whether a result depended on the number of bodies, so that the step cannot be split into bands.
    bool needsAllBodies = false;

    Movers movers;
    /// One for each of the state's characters.
    std::vector<CharacterMove> characterMoves;
    /// Movers whose paths a push has changed, and whose impacts must be predicted again.
    std::vector<MoverIndex> redirected;
    BroadPhase broadPhase;
    WallContacts walls;

    /// Sensor pairs that met on the way, and how many seconds into the step.
    std::vector<std::pair<Pair, double>> crossed;
    CrossingLog crossingLog;
    /// The pair of each of the report's contacts.
    std::vector<Pair> reported;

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
        ++movers.load(mover).revision;
        redirected.push_back(mover);
    }

    /// Reports a contact that has been resolved. `time` is in seconds; what follows it is for the trace.
    void addContact(const Manifold& manifold, ContactKind kind, double time, trace::Outcome outcome,
                    const trace::Pose& beforeA, const trace::Pose& beforeB) {
        const Pair pair = manifold.pair;
        if (pair.b.isFixed) {
            appendContact(movers.load(pair.a).id, world->fixtureOf(pair.b.index).party, kind, time / duration,
                          manifold.separation);
        } else {
            appendContact(movers.load(pair.a).id, movers.load(pair.b.index).id, kind, time / duration,
                          manifold.separation);
        }
        reported.push_back(pair);
        if (kind != ContactKind::Resting) {
            stir(pair.a, pair.b);
        }
        if (trace) {
            traceContact(pair, outcome, beforeA, beforeB);
        }
    }
    /// Adds a contact to the report, and nothing else. It sets each field alone, because copying a whole
    /// Contact is far slower.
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
    void stir(MoverIndex mover, ColliderRef other) const {
        movers.load(mover).isStirred = true;
        if (!other.isFixed) {
            movers.load(other.index).isStirred = true;
        }
    }
    /// Marks a body as grounded or at a ceiling, by the normal of something that it has settled against.
    void noteSupport(MoverIndex mover, Vec2 normal) const {
        Bearing bearing;
        bearing.add(normal, movers.pullOn(movers.load(mover)));
        bearing.mark(state->bodies[mover]);
    }
    /// `time` is in seconds.
    void noteCrossed(Pair pair, double time) {
        crossed.emplace_back(pair, time);
        if (crossingLog.isOn()) {
            crossingLog.noteEntry(movers, pair, time);
        }
    }
    void note(const trace::Controlled& act) const {
        if (trace) {
            trace->emplace_back(act);
        }
    }
    void noteStuck(Pair pair) const;
    /// `time` is in seconds.
    void noteCrushed(MoverIndex body, MoverIndex platform, double time);
    void stopShort(MoverIndex mover, trace::StopReason reason);

    /// Starts a new cause, unless this follows from the last one and so comes before it in the order.
    void noteCause(double time, Pair pair) {
        if (causes.empty() || causes.back().round < roundEnds.size() ||
            std::pair(time, pair) > std::pair(causes.back().time, causes.back().pair)) {
            causes.push_back({roundEnds.size(), report.contacts.size(), time, pair});
        }
    }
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
    void traceContact(Pair pair, trace::Outcome outcome, const trace::Pose& beforeA,
                      const trace::Pose& beforeB) const;

    /// Empty unless the step is timed.
    std::optional<std::chrono::steady_clock::time_point> lapStart_;
};

} // namespace carom
