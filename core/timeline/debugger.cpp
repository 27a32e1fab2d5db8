#include "core/timeline/debugger.h"

#include "core/base/limits.h"

#include <algorithm>

namespace carom {

Debugger::Debugger(Map map, Script script, std::vector<std::uint64_t> expected)
    : timeline_(std::move(map), std::move(script)), expected_(std::move(expected)) {}

void Debugger::setOptions(const DebuggerOptions& options) {
    if (options.trails != options_.trails) {
        live_ = {};
    }
    options_ = options;
    shareBudget();
}

void Debugger::shareBudget() {
    const std::size_t forGhost = ghost_ ? options_.budget / 4 : 0;
    if (ghost_) {
        ghost_->setBudget(forGhost);
    }
    timeline_.setBudget(options_.budget - forGhost);
}

void Debugger::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    timeline_.setBreakpoints(std::move(breakpoints));
    live_ = {};
    scanner_ = {};
    scanned_ = timeline_.breakpoints().empty() ? timeline_.recorded() : 0;
}

void Debugger::follow(std::vector<ObjectId> objects) {
    followed_ = std::move(objects);
    std::ranges::sort(followed_);
    if (live_.head.state.bodies.size() > TrailRecorder::mostBodies && trailLength() > 0) {
        live_ = ghostTracker_ = {};
    }
}

void Debugger::goTo(std::int64_t frame) {
    pause();
    target_ = std::max<std::int64_t>(frame, 0);
    watched_ = true;
}

void Debugger::play(std::int64_t steps, const Input& input) {
    search_.reset();
    stepsToPlay_ += steps;
    input_ = input;
}

void Debugger::findContact(Direction direction) {
    pause();
    const std::int64_t end = std::max(timeline_.script().frames, target_) + lookAhead;
    search_ = direction == Direction::Forward ? Search{direction, target_, end}
                                              : Search{direction, target_ - 1, target_ - 1};
}

void Debugger::findAnyContact(Direction direction) {
    findContact(direction);
    search_->takesAny = true;
}

void Debugger::pause() {
    stepsToPlay_ = 0;
    search_.reset();
}

void Debugger::beginChange(std::int64_t firstChanged) {
    if (std::exchange(watched_, false) || !ghost_) {
        ghost_ = timeline_;
        ghost_->setBreakpoints({});
        ghostTracker_ = {};
        sameUpTo_ = -1;
        shareBudget();
    }
    search_.reset();
    scanner_ = {};
    scanned_ = std::min(scanned_, std::max<std::int64_t>(firstChanged - 1, 0));
    sameUpTo_ = std::min(sameUpTo_, firstChanged - 1);
    differs_ = false;
}

void Debugger::changeMap(Map map) {
    const bool hasPast = timeline_.script().frames > 0;
    beginChange(0);
    const std::vector breakpoints(timeline_.breakpoints().begin(), timeline_.breakpoints().end());
    timeline_ = Timeline(std::move(map), timeline_.script());
    timeline_.setBreakpoints(breakpoints);
    live_ = {};
    hasPast ? shareBudget() : forgetGhost();
}

void Debugger::nudge(ObjectId body, Vec2 position, Vec2 velocity) {
    pause();
    beginChange(target_);
    const auto within = [](Vec2 vector, double most) {
        return Vec2{std::clamp(vector.x, -most, most), std::clamp(vector.z, -most, most)};
    };
    timeline_.nudge({target_, body, within(position, limits::coordinate), within(velocity, limits::speed)});
    live_ = {};
}

void Debugger::cutHere() {
    pause();
    beginChange(target_ + 1);
    timeline_.setInput(target_, {});
}

void Debugger::forgetGhost() {
    ghost_.reset();
    ghostTracker_ = {};
    sameUpTo_ = -1;
    differs_ = false;
    shareBudget();
}

std::int64_t Debugger::trailLength() const {
    return options_.trails || ghost_ ? TrailRecorder::lengthIn(*timeline_.world()) : 0;
}

/// The ghost runs ahead, so that its trails show where the old run was going as well.
std::int64_t Debugger::ghostTarget() const {
    return std::max(target_, std::min(target_ + trailLength(), ghost_->script().frames));
}

bool Debugger::hasArrived() const {
    return !search_ && stepsToPlay_ == 0 && live_.head.isAt(target_) && !overshootsEnd() &&
           (!ghost_ || ghostTracker_.head.isAt(ghostTarget()));
}

void Debugger::work(const std::function<bool()>& mayGoOn) {
    while (!hasArrived()) {
        workOnce();
        if (mayGoOn && !mayGoOn()) {
            return;
        }
    }
}

/// The frame on show, or the one to be reached or played, lies beyond the end of the game.
bool Debugger::overshootsEnd() const {
    const State& state = live_.head.state;
    return live_.head.since >= 0 && state.game.isOver() && state.frame <= target_ && !search_ &&
           target_ + stepsToPlay_ > state.game.lastFrame;
}

void Debugger::workOnce() {
    if (overshootsEnd()) {
        goTo(live_.head.state.game.lastFrame);
        halt_ = Halt::GameOver;
    } else if (timeline_.isFull() &&
               (target_ > timeline_.recorded() || (stepsToPlay_ > 0 && target_ == timeline_.recorded()))) {
        goTo(timeline_.recorded());
        halt_ = Halt::HistoryFull;
    } else if (search_) {
        searchOnce();
    } else if (!live_.head.isAt(target_)) {
        stepTowards(timeline_, live_, target_, trailLength());
    } else if (stepsToPlay_ > 0) {
        playOnce();
    } else {
        stepTowards(*ghost_, ghostTracker_, ghostTarget(), 2 * trailLength());
    }
}

std::optional<BreakHit> Debugger::stepTowards(Timeline& timeline, Tracker& tracker, std::int64_t frame,
                                              std::int64_t trail) {
    Playhead& head = tracker.head;
    const std::int64_t wasAt = head.since < 0 ? -1 : head.state.frame;
    // A playhead that is one step short needs no cue, and keeps its trail.
    if (wasAt < 0 || wasAt != frame - 1) {
        timeline.cue(head, frame, trail);
    }
    std::optional<BreakHit> hit;
    if (head.state.frame == wasAt) {
        hit = timeline.advance(head, stepper_);
    } else {
        tracker.trails.clear();
    }
    if (trail > 0 && head.state.frame >= frame - trail) {
        tracker.trails.add(head.state, trail, followed_);
    }
    if (&timeline == &timeline_ && head.state.frame == scanned_ + 1 &&
        (head.since == 0 ||
         head.state.frame - head.since >= BreakpointMonitor::leadFor(timeline.breakpoints()))) {
        ++scanned_;
    }
    return hit;
}

void Debugger::playOnce() {
    const Script& script = timeline_.script();
    const Input input = live_.head.state.characters.empty() ? Input{} : input_;
    if (target_ >= script.frames) {
        timeline_.setInput(target_, input);
    } else if (input != Input{} && input != script.input.at(target_)) {
        watched_ = true;
        beginChange(target_ + 1);
        timeline_.setInput(target_, input);
    }
    --stepsToPlay_;
    watched_ = true;
    if (stepTowards(timeline_, live_, ++target_, trailLength())) {
        stepsToPlay_ = 0;
        halt_ = Halt::Breakpoint;
    } else if (live_.head.state.game.isOver()) {
        stepsToPlay_ = 0;
        halt_ = Halt::GameOver;
    }
    const StepReport& report = live_.head.report;
    costs_.push_back({report.times, report.pairsTested, report.contacts.size()});
    if (costs_.size() > costsKept) {
        costs_.pop_front();
    }
}

bool Debugger::concernsFollowed(const Playhead& head) const {
    const auto isFollowed = [this](ObjectId id) {
        const SpawnerDefinition* spawner = timeline_.world()->spawnerOf(id);
        return std::ranges::binary_search(followed_, id) ||
               (spawner != nullptr && std::ranges::binary_search(followed_, spawner->id));
    };
    const auto concerns = [&](ObjectId a, const Party& b) {
        const auto* other = std::get_if<ObjectId>(&b);
        return followed_.empty() || isFollowed(a) || (other != nullptr && isFollowed(*other));
    };
    return std::ranges::any_of(head.monitor.begun(),
                               [&](std::size_t place) {
                                   return concerns(head.report.contacts[place].a,
                                                   head.report.contacts[place].b);
                               }) ||
           std::ranges::any_of(head.report.sensorEvents,
                               [&](const SensorEvent& event) { return concerns(event.body, event.other); });
}

/// Time only runs forward, so a search back goes through one stretch after another, each from its start.
void Debugger::searchOnce() {
    Search& search = *search_;
    const bool isForward = search.direction == Direction::Forward;
    if (search.from < search.to && search.head.since < 0) {
        timeline_.cue(search.head, search.from + 1);
    }
    if (search.from < search.to && search.head.state.frame < search.to && !(isForward && search.found)) {
        timeline_.advance(search.head, stepper_);
        if (search.head.state.frame > search.from &&
            (search.takesAny ? !search.head.report.contacts.empty() : concernsFollowed(search.head))) {
            search.found = search.head.state.frame;
        }
    } else if (search.found) {
        goTo(*search.found);
    } else if (isForward || search.from <= 0) {
        search_.reset();
        halt_ = Halt::NoContactFound;
    } else {
        const std::int64_t stretch = std::max(8 * BreakpointMonitor::leadFor(timeline_.breakpoints()),
                                              4 * timeline_.keyframeInterval());
        search = {search.direction, std::max<std::int64_t>(search.from - stretch, 0), search.from,
                  search.takesAny};
    }
}

void Debugger::scan(const std::function<bool()>& mayGoOn) {
    while (!hasScanned()) {
        if (timeline_.isFull() && scanned_ >= timeline_.recorded()) {
            scanned_ = timeline_.script().frames;
            return;
        }
        timeline_.cue(scanner_, scanned_ + 1);
        if (scanner_.state.frame <= scanned_) {
            timeline_.advance(scanner_, stepper_);
        }
        scanned_ = std::max(scanned_, scanner_.state.frame);
        if (mayGoOn && !mayGoOn()) {
            return;
        }
    }
}

void Debugger::compare() {
    const std::int64_t known =
        std::min(timeline_.recorded(), ghost_ ? ghost_->recorded() : std::ssize(expected_) - 1);
    while (!differs_ && sameUpTo_ < known) {
        const std::int64_t frame = sameUpTo_ + 1;
        differs_ = timeline_.summaries()[frame].hash !=
                   (ghost_ ? ghost_->summaries()[frame].hash : expected_[frame]);
        sameUpTo_ = differs_ ? sameUpTo_ : frame;
    }
}

RunOverview Debugger::overview() {
    constexpr std::int64_t mostStretches = 2048;
    compare();
    RunOverview overview{.frames = timeline_.script().frames,
                         .recorded = timeline_.recorded(),
                         .goal = target_,
                         .stretch = timeline_.recorded() / mostStretches + 1,
                         .sameUpTo = sameUpTo_,
                         .firstDifference = differs_ ? std::optional(sameUpTo_ + 1) : std::nullopt,
                         .bytes = timeline_.bytes() + (ghost_ ? ghost_->bytes() : 0),
                         .budget = options_.budget};
    if (ghost_ || !expected_.empty()) {
        overview.baseline = ghost_ ? Baseline::Ghost : Baseline::Recording;
    }
    const auto& summaries = timeline_.summaries();
    for (std::int64_t first = 0; first <= overview.recorded; first += overview.stretch) {
        const std::int64_t end = std::min(first + overview.stretch, overview.recorded + 1);
        overview.activity.push_back(std::ranges::max_element(summaries.begin() + first,
                                                             summaries.begin() + end, {},
                                                             &FrameSummary::contactsBegun)
                                        ->contactsBegun);
        if (const auto hit = timeline_.hits().lower_bound(first);
            hit != timeline_.hits().end() && hit->first < end) {
            overview.marks.push_back(hit->first);
        }
    }
    return overview;
}

RunView Debugger::view(bool traced) {
    const Playhead& head = live_.head;
    RunView view{timeline_.world(), head.state, head.report, timeline_.map()};
    if (traced) {
        view.before = head.before;
        view.input = timeline_.script().input.at(target_ - 1);
        view.trace = timeline_.traceOf(head, stepper_);
    }
    if (const auto hit = timeline_.hits().find(target_); hit != timeline_.hits().end()) {
        view.hit = hit->second;
    }
    view.overview = overview();
    if (options_.trails || (ghost_ && differs_)) {
        view.trails = live_.trails.trails();
    }
    if (ghost_ && differs_) {
        view.ghost = GhostView{ghost_->world(), ghostTracker_.trails.trails()};
    }
    view.costs.assign(costs_.begin(), costs_.end());
    if (options_.log) {
        view.log = std::make_shared<const std::vector<LoggedContact>>(timeline_.log().begin(),
                                                                      timeline_.log().end());
    }
    return view;
}

} // namespace carom
