#include "core/explain/pair_trace.h"

#include "core/base/overloaded.h"

#include <ranges>

namespace carom {
namespace {

double gapAt(const trace::Tested& test, double seconds) {
    const Vec2 offset = test.path.at(seconds);
    const double gap = separation(test.pieceA, offset, test.pieceB).gap;
    return gap > 0 ? distance(test.pieceA, offset, test.pieceB) : gap;
}

/// The distance is convex along a straight path, and within one step a parabola is nearly straight.
double momentOfLeastGap(const trace::Tested& test, double seconds) {
    double low = 0;
    double high = seconds;
    for (int i = 0; i < 60 && seconds > 0; ++i) {
        const double third = (high - low) / 3;
        if (gapAt(test, low + third) <= gapAt(test, high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return low;
}

} // namespace

PairTrace::PairTrace(const Trace& trace, const Party& a, const Party& b, double seconds)
    : trace_(trace), a_(a), b_(b), seconds_(seconds) {
    const auto areBoth = [&](const Party& one, const Party& other) {
        return (one == a && other == b) || (one == b && other == a);
    };
    const auto isEither = [&](const Party& one) { return one == a || one == b; };
    const Overloaded concerns{
        [&](const trace::Responded& event) { return areBoth(event.contact.a, event.contact.b); },
        [&](const trace::Stuck& event) { return areBoth(event.body, event.in); },
        [&](const SensorEvent& event) { return areBoth(event.body, event.other); },
        [&](const trace::StoppedShort& event) { return isEither(event.body); },
        [&](const trace::Clamped& event) { return isEither(event.body); },
        [&](const trace::Controlled& event) { return isEither(event.body); },
        [&](const auto& event) { return areBoth(event.a, event.b); }};
    for (const trace::Event& event : trace) {
        if (std::visit(concerns, event)) {
            events_.push_back(&event);
        }
    }
}

bool PairTrace::turnsEither(const trace::Responded& response) const {
    const auto isEither = [this](const Party& party) { return party == a_ || party == b_; };
    return isEither(response.contact.a) ||
           (isEither(response.contact.b) && response.beforeB.velocity != response.afterB.velocity);
}

const trace::Tested* PairTrace::testBehind(const trace::Responded& response) const {
    const Contact& contact = response.contact;
    const trace::Tested* best = nullptr;
    double leastMisfit = std::numeric_limits<double>::infinity();
    for (const trace::Event* event : events_) {
        if (std::get_if<trace::Responded>(event) == &response) {
            break;
        }
        const auto* test = std::get_if<trace::Tested>(event);
        if (!test || test->impactTime.has_value() != (contact.kind == ContactKind::Impact)) {
            continue;
        }
        const double misfit = test->impactTime ? std::abs(*test->impactTime - contact.time)
                                               : std::abs(test->time - contact.time) +
                                                     length(test->found.point - contact.point);
        if (misfit <= leastMisfit && (test->impactTime || test->kind == trace::TestKind::Overlap)) {
            best = test;
            leastMisfit = misfit;
        }
    }
    return best;
}

const trace::Responded* PairTrace::interruption(const trace::Tested& test, double until) const {
    const auto isBefore = [&](const trace::Event& event) {
        return std::get_if<trace::Tested>(&event) != &test;
    };
    for (const trace::Event& event : trace_ | std::views::drop_while(isBefore)) {
        const auto* response = std::get_if<trace::Responded>(&event);
        if (response && response->contact.time <= until && turnsEither(*response)) {
            return response;
        }
    }
    return nullptr;
}

std::optional<Approach> PairTrace::closest() const {
    std::optional<Approach> closest;
    for (const trace::Event* event : events_) {
        const auto* test = std::get_if<trace::Tested>(event);
        if (!test) {
            continue;
        }
        double seconds = 0;
        if (test->kind == trace::TestKind::Sweep) {
            const trace::Responded* cut = interruption(*test, 1);
            seconds = momentOfLeastGap(*test, ((cut ? cut->contact.time : 1) - test->time) * seconds_);
        }
        if (const double gap = gapAt(*test, seconds); !closest || gap < closest->gap) {
            closest = {test, gap, test->time + seconds / seconds_};
        }
    }
    return closest;
}

} // namespace carom
