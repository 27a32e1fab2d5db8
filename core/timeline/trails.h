#pragma once

#include "core/sim/state.h"

#include <deque>

namespace carom {

/// Where one body was in frames that follow each other.
struct Trail {
    ObjectId body{};
    /// Its place in World::bodies().
    std::uint32_t definition = 0;
    std::int64_t firstFrame = 0;
    std::vector<Vec2> points = {};
};

/// Keeps the positions in the last frames that a playhead passed.
class TrailRecorder {
public:
    /// Only this many bodies leave a trail, besides those that are followed.
    static constexpr std::size_t mostBodies = 200;

    /// How many frames a trail of this world spans. Each seek must step through them, so crowds get fewer.
    static std::int64_t lengthIn(const World& world);

    /// `followed` is in order. A frame that does not follow the last one starts afresh.
    void add(const State& state, std::int64_t length, std::span<const ObjectId> followed);
    void clear() { frames_.clear(); }
    std::vector<Trail> trails() const;

private:
    std::int64_t lastFrame_ = 0;
    std::deque<std::vector<Body>> frames_;
};

} // namespace carom
