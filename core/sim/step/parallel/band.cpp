#include "core/sim/step/parallel/band.h"

namespace carom {

void Band::step(const State& whole, const World& world, const StepOptions& options, Stages& stages) {
    places_.clear();
    for (const std::vector<MoverIndex>& some : members) {
        places_.insert(places_.end(), some.begin(), some.end());
    }
    state_.frame = whole.frame;
    state_.platforms = whole.platforms;
    state_.switchedOff = whole.switchedOff;
    state_.made = whole.made;
    state_.warmStart.clear();
    state_.bodies.resize(places_.size());
    homes_.resize(places_.size());
    auto body = state_.bodies.begin();
    auto home = homes_.begin();
    for (const MoverIndex place : places_) {
        const double at = whole.bodies[place].position.*limits.axis;
        // The members lie scattered in memory.
        constexpr std::size_t ahead = 16;
        hwy::Prefetch(&whole.bodies[places_[std::min(static_cast<std::size_t>(home - homes_.begin()) + ahead,
                                                     places_.size() - 1)]]);
        *body++ = whole.bodies[place];
        *home++ = static_cast<Home>(static_cast<int>(at >= limits.low) + static_cast<int>(at >= limits.high));
    }

    stages.step.broadPhase.sweptBounds.keepTravels();
    stages.move(state_, world, {}, options);
    isSound_ = !stages.step.isSolvedAsOne && !stages.step.broadPhase.isDense() &&
               stages.step.report.stoppedShort.empty() && places_.size() > 1;
    findCrossings(stages.step.broadPhase.sweptBounds.travels());
    sortContacts(stages.step);
}

void Band::findCrossings(std::span<const FloatAabb> travels) {
    atLow_.bodies.clear();
    atHigh_.bodies.clear();
    crossed_.assign(places_.size(), Border::None);
    double widest = 0;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const Aabb travel = travels[i].exact();
        const double from = travel.min.*limits.axis;
        const double to = travel.max.*limits.axis;
        widest = std::max(widest, to - from);
        const Home home = homes_[i];
        if (anyOf(allOf(home == Home::Here, from <= limits.low),
                  allOf(home == Home::Below, to >= limits.low))) {
            crossed_[i] = Border::Low;
            atLow_.bodies.push_back(state_.bodies[i]);
            isSound_ = isSound_ && from > limits.low - limits.margin && to < limits.low + limits.margin;
        }
        if (anyOf(allOf(home == Home::Here, to >= limits.high),
                  allOf(home == Home::Above, from <= limits.high))) {
            crossed_[i] = Border::High;
            atHigh_.bodies.push_back(state_.bodies[i]);
            isSound_ = isSound_ && from > limits.high - limits.margin && to < limits.high + limits.margin;
        }
    }
    widestTravel_ = widest;
}

void Band::sortContacts(const Step& step) {
    report_.pairsTested = step.report.pairsTested;
    report_.times = step.report.times;
    report_.contacts.clear();
    roundEnds_.clear();
    atLow_.contacts.clear();
    atHigh_.contacts.clear();
    std::size_t next = 0;
    for (const std::size_t end : step.roundEnds) {
        for (; next < end; ++next) {
            const Contact& contact = step.report.contacts[next];
            const Pair pair = step.reported[next];
            const auto involves = [&](Border border) {
                return crossed_[pair.a] == border ||
                       (step.movers.isBody(pair.b) && crossed_[pair.b.index] == border);
            };
            if (involves(Border::Low)) {
                atLow_.contacts.push_back(contact);
            }
            if (involves(Border::High)) {
                atHigh_.contacts.push_back(contact);
            }
            if (homes_[pair.a] == Home::Here) {
                report_.contacts.push_back(contact);
            }
        }
        roundEnds_.push_back(report_.contacts.size());
    }
}

void Band::store(State& whole) const {
    for (std::size_t i = 0; i < places_.size(); ++i) {
        if (homes_[i] == Home::Here) {
            whole.bodies[places_[i]] = state_.bodies[i];
        }
    }
}

} // namespace carom
