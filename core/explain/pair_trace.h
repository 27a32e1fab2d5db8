#pragma once

#include "core/sim/trace.h"

namespace carom {

/// How near two pieces came.
struct Approach {
    const trace::Tested* test = nullptr;
    /// Metres, below 0 for an overlap; and from 0 to 1 within the step.
    double gap = 0;
    double time = 0;
};

/// What a trace says of one pair of objects, in either order. It points into the trace.
class PairTrace {
public:
    /// `seconds` is how long the step took in the game.
    PairTrace(const Trace& trace, const Party& a, const Party& b, double seconds);

    bool includes(const Party& party) const { return party == a_ || party == b_; }
    /// In the order in which they happened.
    std::span<const trace::Event* const> events() const { return events_; }

    /// The first event of a kind that passes a test, or null.
    template <class Event, class Predicate>
    const Event* first(const Predicate& passes) const {
        for (const trace::Event* event : events_) {
            if (const auto* found = std::get_if<Event>(event); found && passes(*found)) {
                return found;
            }
        }
        return nullptr;
    }
    template <class Event>
    const Event* first() const {
        return first<Event>([](const Event&) { return true; });
    }

    /// The test that led to a response; null if there was none.
    const trace::Tested* testBehind(const trace::Responded& response) const;
    /// The closest approach in any test, up to the moment when either object was deflected.
    std::optional<Approach> closest() const;
    /// The first response, of either object to anything else, that came after a test and by this time.
    const trace::Responded* interruption(const trace::Tested& test, double until) const;

private:
    bool turnsEither(const trace::Responded& response) const;

    const Trace& trace_;
    Party a_;
    Party b_;
    double seconds_;
    /// Those of both objects together, and those of either alone.
    std::vector<const trace::Event*> events_;
};

} // namespace carom
