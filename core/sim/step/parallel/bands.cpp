#include "core/sim/step/parallel/bands.h"

#include "core/base/workers.h"

namespace carom {
namespace {

/// A margin's width, in widths of swept bounds. An error at its outer edge needs this many impacts in a row
/// to cross it.
constexpr double travelsInMargin = 3;
constexpr int longestPause = 63;

} // namespace

Bands::Bands(int threads, std::size_t bodiesInBand)
    : bodiesInBand_(bodiesInBand), workers_(std::make_unique<Workers>(threads)), stages_(workers_->size()) {}
Bands::~Bands() = default;

std::size_t Bands::bandCountFor(const State& state, const World& world, const StepOptions& options) const {
    const bool onlyBounces = state.characters.empty() && state.warmStart.empty() && world.game() == nullptr &&
                             !hasSensors(state, world) && !world.settings().touchingCounts;
    if (!onlyBounces || options.trace != nullptr || options.audits) {
        return 0;
    }
    const std::size_t workers = workers_->size();
    const std::size_t bodies = state.bodies.size();
    if (workers > 1) {
        return bodies < bodiesInBand_ ? 0
                                      : std::max<std::size_t>(bodies / bodiesInBand_ / workers, 1) * workers;
    }
    // A discrete step is too short to repay the copying.
    const bool isContinuous = options.motion.value_or(world.settings().motion) == Motion::Continuous;
    return isContinuous && bodies >= 4 * bodiesInBand_ ? bodies / bodiesInBand_ : 0;
}

bool Bands::move(State& state, const World& world, const StepOptions& options) {
    const std::size_t count = bandCountFor(state, world, options);
    if (count == 0 || std::exchange(stepsToWait_, std::max(stepsToWait_ - 1, 0)) > 0) {
        return false;
    }
    bands_.resize(count);
    if (drawLimits(state, world)) {
        workers_->forEach(workers_->size(),
                          [&](std::size_t share, std::size_t) { listMembers(state, share); });
        workers_->forEach(count, [&](std::size_t band, std::size_t worker) {
            bands_[band].step(state, world, options, stages_[worker]);
        });
        widestTravel_ = std::ranges::max_element(bands_, {}, &Band::widestTravel)->widestTravel();
        if (bandsAgree() && joinReports()) {
            workers_->forEach(count, [&](std::size_t band, std::size_t) { bands_[band].store(state); });
            state.platforms = bands_.front().platforms();
            pause_ = 0;
            return true;
        }
    }
    stepsToWait_ = std::exchange(pause_, std::min(2 * pause_ + 1, longestPause));
    return false;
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
    std::ranges::sort(sample, {}, axis);

    constexpr double far = std::numeric_limits<double>::infinity();
    const double margin = travelsInMargin * travel;
    double low = -far;
    ends_.clear();
    for (std::size_t i = 0; i < bands_.size(); ++i) {
        const double high =
            i + 1 < bands_.size() ? sample[(i + 1) * sample.size() / bands_.size()].*axis : far;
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
    report_.contacts.clear();
    report_.pairsTested = 0;
    report_.times = {};
    const auto workers = static_cast<double>(workers_->size());
    for (const Band& band : bands_) {
        report_.pairsTested += band.report().pairsTested;
        for (const auto phase : {&PhaseTimes::broad, &PhaseTimes::narrow, &PhaseTimes::response}) {
            const double share = band.report().times.*phase / workers;
            report_.times.*phase += share;
        }
    }
    for (std::size_t round = 0; round < bands_.front().roundEnds().size(); ++round) {
        if (!joinRound(round)) {
            return false;
        }
    }
    return true;
}

/// False for impacts at one moment in two bands: either may have caused the other, so their order is lost.
bool Bands::joinRound(std::size_t round) {
    unjoined_.clear();
    for (const Band& band : bands_) {
        const auto contacts = std::span(band.report().contacts)
                                  .first(band.roundEnds()[round])
                                  .subspan(round > 0 ? band.roundEnds()[round - 1] : 0);
        if (!contacts.empty()) {
            unjoined_.push_back(contacts);
        }
    }
    const auto isLater = [](std::span<const Contact> one, std::span<const Contact> other) {
        return std::tie(one[0].time, one[0].a) > std::tie(other[0].time, other[0].a);
    };
    std::ranges::make_heap(unjoined_, isLater);
    while (!unjoined_.empty()) {
        std::ranges::pop_heap(unjoined_, isLater);
        std::span<const Contact>& rest = unjoined_.back();
        if (unjoined_.size() > 1 && rest[0].kind == ContactKind::Impact &&
            rest[0].time == unjoined_[0][0].time) {
            return false;
        }
        report_.contacts.push_back(rest[0]);
        rest = rest.subspan(1);
        if (rest.empty()) {
            unjoined_.pop_back();
        } else {
            std::ranges::push_heap(unjoined_, isLater);
        }
    }
    return true;
}

} // namespace carom
