#include "app/server/players/anti_cheat.h"

#include <algorithm>

namespace carom::server {

AntiCheatState::AntiCheatState(const CheatLimits& limits, Vec2 position, double now)
    : limits_(limits), lastStated_(now), clock_(now), savedMetres_(limits.speed * limits.burst),
      cleanAt_(now) {
    restartAt(position);
}

bool AntiCheatState::isTimely(double stated, double now) const {
    return stated >= now - limits_.clockLag && stated <= now + limits_.clockLead;
}

double AntiCheatState::clockAfter(double stated, double now) const {
    return std::min(clock_ + std::max(stated - lastStated_, 0.0), now + limits_.clockLead);
}

double AntiCheatState::secondsFor(double stated, double now) const {
    return std::min(clockAfter(stated, now) - clock_, limits_.clockLag);
}

bool AntiCheatState::isTooFast(double distance, double seconds) const {
    // Metres, for a client that works in floats.
    constexpr double rounding = 1e-3;
    return distance > savedMetres_ + limits_.speed * seconds + rounding;
}

double AntiCheatState::likelySeconds(double distance, double seconds) const {
    // After a long frame, a game states the late time at once but covers the distance a frame later.
    double unused = 0;
    if (sampleCount_ > 1) {
        const Sample& last = samples_[sampleCount_ - 1];
        unused = last.seconds - length(last.position - samples_[sampleCount_ - 2].position) / limits_.speed;
    }
    return std::clamp(distance / limits_.speed, seconds, seconds + limits_.timeDoubt + std::max(unused, 0.0));
}

bool AntiCheatState::isTooSudden(double distance, double seconds) const {
    double earlierDistance = 0;
    double earlierSeconds = 0;
    for (std::size_t sample = 1; sample < sampleCount_; ++sample) {
        earlierDistance += length(samples_[sample].position - samples_[sample - 1].position);
        earlierSeconds += samples_[sample].seconds;
    }
    const double earlierSpeed = earlierSeconds > 0 ? earlierDistance / earlierSeconds : limits_.speed;
    const double likely = likelySeconds(distance, seconds);
    // A mean speed belongs to the middle of its time.
    const double between = std::max((earlierSeconds + likely) / 2, limits_.accelerationTime);
    return distance > (earlierSpeed + limits_.acceleration * between) * likely;
}

void AntiCheatState::accept(Vec2 end, double stated, double now) {
    const double seconds = secondsFor(stated, now);
    const double distance = length(end - samples_[sampleCount_ - 1].position);
    const Sample sample{end, likelySeconds(distance, seconds)};
    if (sampleCount_ == positionsKept) {
        std::ranges::rotate(samples_, samples_.begin() + 1);
        --sampleCount_;
    }
    samples_[sampleCount_++] = sample;
    savedMetres_ = std::min(savedMetres_ + limits_.speed * seconds - distance, limits_.speed * limits_.burst);
    clock_ = clockAfter(stated, now);
    lastStated_ = stated;
}

void AntiCheatState::restartAt(Vec2 position) {
    samples_[0] = {position};
    sampleCount_ = 1;
}

void AntiCheatState::strike(double now) {
    cleanAt_ = std::max(cleanAt_, now) + limits_.strikeFade;
}

int AntiCheatState::strikes(double now) const {
    constexpr double rounding = 1e-6;
    return static_cast<int>(std::ceil(std::max(cleanAt_ - now, 0.0) / limits_.strikeFade - rounding));
}

} // namespace carom::server
