#pragma once

#include "tests/bench/scenes.h"

#include <memory>
#include <optional>

namespace carom::bench {

inline constexpr double secondsPerStep = 1.0 / 60;

/// A scene, built in one engine.
class Engine {
public:
    virtual ~Engine() = default;
    virtual void step() = 0;
    virtual std::vector<Ball> balls() const = 0;
    /// How many bodies are not asleep.
    virtual int awake() const = 0;
    /// The share of its move at which a circle first hits something fixed.
    virtual std::optional<double> cast(const Cast& circle) const = 0;
};

struct CaromSettings {
    Motion motion = Motion::Continuous;
    Broadphase broadphase = Broadphase::Grid;
    int threads = 1;
};

std::unique_ptr<Engine> makeCarom(const BenchScene& scene, CaromSettings settings);

/// The peers run with rotation off, and their own defaults for the solver and for sleeping.
std::unique_ptr<Engine> makeBox2d(const BenchScene& scene);
/// Only where CAROM_HAS_BOX2D3 is defined.
std::unique_ptr<Engine> makeBox2d3(const BenchScene& scene);

enum class ChipmunkIndex { Tree, Hash };
std::unique_ptr<Engine> makeChipmunk(const BenchScene& scene, ChipmunkIndex index);

} // namespace carom::bench
