#pragma once

#include "tests/bench/scenes.h"

#include <memory>

namespace carom::bench {

inline constexpr double secondsPerStep = 1.0 / 60;

/// A scene, built in one engine.
class Engine {
public:
    virtual ~Engine() = default;
    virtual void step() = 0;
    virtual std::vector<Ball> balls() const = 0;
};

std::unique_ptr<Engine> makeCarom(const BenchScene& scene, Motion motion, Broadphase broadphase);

/// The peers run with rotation and sleeping off, and their own default solver settings.
std::unique_ptr<Engine> makeBox2d(const BenchScene& scene);

enum class ChipmunkIndex { Tree, Hash };
std::unique_ptr<Engine> makeChipmunk(const BenchScene& scene, ChipmunkIndex index);

} // namespace carom::bench
