#include "core/timeline/timeline.h"

#include "core/map/compile/compile.h"

#include <algorithm>

namespace carom {

Timeline::Timeline(Map map, Script script, std::size_t budget)
    : map_(std::make_shared<const Map>(std::move(map))),
      world_(std::make_shared<const World>(compileWorld(*map_))), area_(map_->extent()),
      script_(std::move(script)), budget_(budget) {
    recordStart();
}

void Timeline::recordStart() {
    const State start = script_.start(*world_);
    summaries_.push_back({hashOf(start, *world_)});
    keep(start);
}

void Timeline::relabel(Map map) {
    map_ = std::make_shared<const Map>(std::move(map));
    if (map_->settings.world != world_->settings()) {
        world_ = std::make_shared<const World>(compileWorld(*map_));
    }
}

void Timeline::setBudget(std::size_t budget) {
    budget_ = budget;
    thinKeyframes();
}

std::size_t Timeline::bytes() const {
    constexpr std::size_t mapNode = 48;
    return keyframeBytes_ + summaries_.size() * sizeof(FrameSummary) + log_.size() * sizeof(LoggedContact) +
           hits_.size() * (sizeof(BreakHit) + mapNode) +
           script_.input.entries().size() * (sizeof(Input) + mapNode);
}

void Timeline::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    breakpoints_ = std::move(breakpoints);
    hits_.clear();
}

void Timeline::cue(Playhead& head, std::int64_t frame, std::int64_t lead) const {
    const std::int64_t from = std::clamp<std::int64_t>(
        frame - std::max(lead, BreakpointMonitor::leadFor(breakpoints_)), 0, recorded());
    // Recording a frame takes the step before it too.
    const State& keyframe =
        *keyframes_[std::min(from, std::max<std::int64_t>(recorded() - 1, 0)) / interval_];
    if (head.since < 0 || head.since > from || head.state.frame > frame ||
        head.state.frame < keyframe.frame) {
        head = {.state = keyframe, .since = keyframe.frame};
    }
}

std::optional<BreakHit> Timeline::advance(Playhead& head, Stepper& stepper) {
    const bool audits =
        std::ranges::find(breakpoints_, BreakOn::Tunnelling, &Breakpoint::kind) != breakpoints_.end();
    head.before = head.state;
    head.report = script_.advance(head.state, *world_, stepper,
                                  {.audits = audits, .timed = true, .listsSleepers = true});
    const auto hit = head.monitor.observe(*world_, head.before, head.state, head.report, breakpoints_, area_);
    if (head.state.frame > recorded()) {
        record(head);
    }
    if (!hit ||
        (head.since > 0 && head.state.frame - head.since < BreakpointMonitor::leadFor(breakpoints_))) {
        return std::nullopt;
    }
    hits_[hit->frame] = *hit;
    return hit;
}

void Timeline::seek(Playhead& head, std::int64_t frame, Stepper& stepper) {
    cue(head, frame);
    while (head.state.frame < frame) {
        advance(head, stepper);
    }
}

Trace Timeline::traceOf(const Playhead& head, Stepper& stepper) const {
    Trace trace;
    if (head.state.frame > 0) {
        State again = head.before;
        script_.advance(again, *world_, stepper, {&trace});
    }
    return trace;
}

void Timeline::record(const Playhead& head) {
    const std::int64_t frame = head.state.frame;
    const std::span begun = head.monitor.begun();
    summaries_.push_back({hashOf(head.state, *world_),
                          static_cast<std::uint32_t>(begun.size() + head.report.sensorEvents.size())});
    script_.frames = std::max(script_.frames, frame);
    for (const std::size_t place : begun) {
        const Contact& contact = head.report.contacts[place];
        log_.push_back({frame, static_cast<std::uint32_t>(place), contact.a, contact.b, contact.kind});
    }
    for (const SensorEvent& event : head.report.sensorEvents) {
        log_.push_back({frame, std::nullopt, event.body, event.other, event.crossing});
    }
    if (log_.size() > longestLog) {
        log_.erase(log_.begin(), log_.end() - longestLog);
    }
    if (frame % interval_ == 0) {
        keep(head.state);
    }
    thinKeyframes();
}

void Timeline::keep(const State& state) {
    keyframes_.push_back(std::make_shared<const State>(state));
    keyframeBytes_ += state.bytes();
}

void Timeline::thinKeyframes() {
    // A long run of a small world needs no more keyframes than this, while the steps between two are cheap.
    constexpr std::size_t plenty = 1024;
    constexpr std::size_t cheapBytesStepped = std::size_t{4} << 20U;
    const auto areNeedless = [&] {
        return keyframes_.size() > plenty &&
               keyframeBytes_ / keyframes_.size() * interval_ < cheapBytesStepped;
    };
    while ((bytes() > budget_ || areNeedless()) && keyframes_.size() > 1) {
        interval_ *= 2;
        std::erase_if(keyframes_, [this](const std::shared_ptr<const State>& keyframe) {
            const bool goes = keyframe->frame % interval_ != 0;
            keyframeBytes_ -= goes ? keyframe->bytes() : 0;
            return goes;
        });
    }
}

void Timeline::setInput(std::int64_t frame, const Input& input) {
    script_.cutAt(frame);
    script_.input.setFrom(frame, input);
    forgetAfter(frame);
}

void Timeline::nudge(const Nudge& nudge) {
    script_.cutAt(nudge.frame);
    std::erase_if(script_.nudges,
                  [&](const Nudge& old) { return old.frame == nudge.frame && old.body == nudge.body; });
    script_.nudges.push_back(nudge);
    forgetAfter(nudge.frame - 1);
    if (nudge.frame == 0) {
        recordStart();
    }
}

void Timeline::forgetAfter(std::int64_t frame) {
    summaries_.resize(std::min(frame, recorded()) + 1);
    hits_.erase(hits_.upper_bound(frame), hits_.end());
    while (!log_.empty() && log_.back().frame > frame) {
        log_.pop_back();
    }
    while (!keyframes_.empty() && keyframes_.back()->frame > frame) {
        keyframeBytes_ -= keyframes_.back()->bytes();
        keyframes_.pop_back();
    }
}

} // namespace carom
