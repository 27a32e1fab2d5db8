#include "core/sim/step/parallel/bands.h"

#include "core/base/workers.h"

namespace carom {
namespace {

/// A margin's width, in widths of swept bounds. An error at its outer edge needs this many impacts in a row
/// to cross it.
constexpr double travelsInMargin = 3;
constexpr int longestPause = 63;

/// Merges one sorted list of each band. False if two bands have an item with the same key, whose order is
/// then unknown.
template <class Item, class Joined, class KeyOf, class ValueOf = std::identity>
bool joinShares(std::span<const Band> bands, std::vector<Item> BandShare::* list, std::vector<Joined>& joined,
                const KeyOf& keyOf, const ValueOf& valueOf = {}) {
    using Rest = std::span<const Item>;
    Scratch<Rest> unjoined;
    for (const Band& band : bands) {
        if (const Rest items = band.share().*list; !items.empty()) {
            unjoined.push_back(items);
        }
    }
    const auto isLater = [&](Rest one, Rest other) {
        return std::invoke(keyOf, other[0]) < std::invoke(keyOf, one[0]);
    };
    std::ranges::make_heap(unjoined, isLater);
    joined.clear();
    while (!unjoined.empty()) {
        std::ranges::pop_heap(unjoined, isLater);
        Rest& rest = unjoined.back();
        if (unjoined.size() > 1 && !isLater(unjoined[0], rest)) {
            return false;
        }
        do {
            joined.push_back(std::invoke(valueOf, rest[0]));
            rest = rest.subspan(1);
        } while (!rest.empty() && (unjoined.size() == 1 || isLater(unjoined[0], rest)));
        if (rest.empty()) {
            unjoined.pop_back();
        } else {
            std::ranges::push_heap(unjoined, isLater);
        }
    }
    return true;
}

} // namespace

Bands::Bands(int threads, std::size_t bodiesInBand)
    : bodiesInBand_(bodiesInBand), workers_(std::make_unique<Workers>(threads)), stages_(workers_->size()) {}
Bands::~Bands() = default;

std::size_t Bands::bandCountFor(const State& state, const World& world, const StepOptions& options) const {
    const Motion motion = options.motion.value_or(world.settings().motion);
    const bool isContinuous = motion == Motion::Continuous;
    // The discrete modes order their characters, and clamp to the thinnest made body, over the whole map.
    const bool needsWhole =
        !isContinuous && (!state.characters.empty() || (motion == Motion::Clamped && state.made > 0));
    if (needsWhole || options.trace != nullptr || options.audits) {
        return 0;
    }
    const std::size_t workers = workers_->size();
    const std::size_t bodies = state.bodies.size();
    if (workers > 1) {
        return bodies < bodiesInBand_ ? 0
                                      : std::max<std::size_t>(bodies / bodiesInBand_ / workers, 1) * workers;
    }
    // A discrete step is too short to repay the copying.
    return isContinuous && bodies >= 4 * bodiesInBand_ ? bodies / bodiesInBand_ : 0;
}

std::optional<Moved> Bands::move(State& state, const World& world, const Inputs& inputs,
                                 const StepOptions& options, Bookkeeping keeps) {
    const std::size_t count = bandCountFor(state, world, options);
    if (count == 0 || std::exchange(stepsToWait_, std::max(stepsToWait_ - 1, 0)) > 0) {
        return std::nullopt;
    }
    bands_.resize(count);
    if (drawLimits(state, world)) {
        workers_->forEach(workers_->size(),
                          [&](std::size_t share, std::size_t) { listMembers(state, share); });
        workers_->forEach(count, [&](std::size_t band, std::size_t worker) {
            bands_[band].step(state, world, inputs, options, keeps, stages_[worker]);
        });
        widestTravel_ = std::ranges::max_element(bands_, {}, &Band::widestTravel)->widestTravel();
        if (bandsAgree() && joinReports()) {
            pause_ = 0;
            return store(state, keeps);
        }
    }
    stepsToWait_ = std::exchange(pause_, std::min(2 * pause_ + 1, longestPause));
    return std::nullopt;
}

/// The bands get about as many bodies each, by a sample.
bool Bands::drawLimits(const State& state, const World& world) {
    std::array<Vec2, 512> sample;
    Aabb bounds = Aabb::none();
    double travel = widestTravel_;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        const Body& body = state.bodies[i * state.bodies.size() / sample.size()];
        sample[i] = body.position;
        bounds = bounds.merged(body.position);
        if (widestTravel_ == 0) {
            travel = std::max(travel, length(world.bodies()[body.definition].collider.bounds().size()) +
                                          length(body.velocity) * world.settings().secondsPerFrame());
        }
    }
    // Maps are mostly written row by row, so bands along X take bodies that lie together in memory.
    double Vec2::* const axis = bounds.size().x > 2 * bounds.size().z ? &Vec2::x : &Vec2::z;

    constexpr double far = std::numeric_limits<double>::infinity();
    const double margin = travelsInMargin * travel;
    double low = -far;
    ends_.clear();
    for (std::size_t i = 0; i < bands_.size(); ++i) {
        const std::span rest = std::span(sample).subspan(i * sample.size() / bands_.size());
        const auto next =
            rest.end() - static_cast<std::ptrdiff_t>(sample.size() - (i + 1) * sample.size() / bands_.size());
        std::ranges::nth_element(rest, next, {}, axis);
        const double high = i + 1 < bands_.size() ? (*next).*axis : far;
        if (std::min(high, bounds.max.*axis) - std::max(low, bounds.min.*axis) <= 2 * margin) {
            widestTravel_ = 0;
            return false;
        }
        bands_[i].limits = {axis, std::exchange(low, high), high, margin};
        bands_[i].members.resize(workers_->size());
        ends_.push_back(high + margin);
    }
    return true;
}

void Bands::listMembers(const State& state, std::size_t share) {
    for (Band& band : bands_) {
        band.members[share].clear();
    }
    const std::size_t end = (share + 1) * state.bodies.size() / workers_->size();
    const BandLimits any = bands_.front().limits;
    for (auto place = static_cast<MoverIndex>(share * state.bodies.size() / workers_->size()); place < end;
         ++place) {
        const double at = state.bodies[place].position.*any.axis;
        const auto first = static_cast<std::size_t>(
            std::ranges::count_if(ends_, [at](double bandEnd) { return bandEnd < at; }));
        bands_[first].members[share].push_back(place);
        if (at >= ends_[first] - 2 * any.margin) {
            bands_[first + 1].members[share].push_back(place);
        }
    }
}

bool Bands::bandsAgree() const {
    const auto differ = [](const Band& lower, const Band& upper) { return lower.atHigh() != upper.atLow(); };
    return std::ranges::all_of(bands_, &Band::isSound) &&
           std::ranges::adjacent_find(bands_, differ) == bands_.end();
}

bool Bands::joinReports() {
    report_.pairsTested = 0;
    report_.times = {};
    const auto workers = static_cast<double>(workers_->size());
    for (const Band& band : bands_) {
        report_.pairsTested += band.share().pairsTested;
        for (const auto phase : {&PhaseTimes::broad, &PhaseTimes::narrow, &PhaseTimes::response}) {
            const double share = band.share().times.*phase / workers;
            report_.times.*phase += share;
        }
    }
    return joinShares(bands_, &BandShare::contacts, report_.contacts, &RankedContact::rank,
                      &RankedContact::contact) &&
           joinShares(bands_, &BandShare::sensorEvents, report_.sensorEvents, &SensorEvent::body) &&
           joinShares(bands_, &BandShare::crossingDetails, report_.crossingDetails, &CrossingDetail::body) &&
           joinShares(bands_, &BandShare::stoppedShort, report_.stoppedShort, std::identity());
}

Moved Bands::store(State& state, Bookkeeping keeps) {
    travels_.resize(keeps == Bookkeeping::None ? 0 : state.bodies.size() + state.platforms.size());
    // Each thread writes the part of the state that it has listed, so that no two share a cache line.
    workers_->forEach(workers_->size(), [&](std::size_t list, std::size_t) {
        for (const Band& band : bands_) {
            band.storeBodies(list, state, travels_);
        }
    });
    joinShares(bands_, &BandShare::warmStart, state.warmStart, &WarmStartImpulse::key);
    joinShares(bands_, &BandShare::insideSensors, state.insideSensors, std::identity());
    bool anyReady = false;
    for (const Band& band : bands_) {
        band.storeDrivers(state, travels_);
        anyReady = anyReady || band.share().anyReadyToSleep;
    }
    return {&report_, travels_, anyReady};
}

} // namespace carom
