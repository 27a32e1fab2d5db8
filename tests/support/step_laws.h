#pragma once

#include "tests/support/mixed_scene.h"

#include <string>

namespace carom::test {

/// What every continuous step must keep to, checked by brute force from the states alone.
class StepLaws {
public:
    /// Nothing falls further than `height` metres.
    StepLaws(const World& world, double height);

    /// Empty when all is well.
    std::string faultBetween(const State& before, const State& after) const;

private:
    std::string speedFault(const Body& before, const Body& after) const;

    const World& world_;
    /// Metres a second.
    double topBodySpeed_ = 0;
    double topCharacterSpeed_ = 0;
};

/// Empty if no sleeper hangs in the air, and the step would have done the same with every body awake.
std::string faultOfSleep(const World& world, const State& before, const State& after, const Inputs& inputs);

/// Runs a scene, and returns the first law that it breaks, or nothing. Without a platform it must also come
/// to rest: within a minute, all must stay within a millimetre for a second. The discrete modes are held to
/// that alone.
std::string faultInMixedScene(std::uint64_t seed, MixedScene::Movers movers, Motion motion);

} // namespace carom::test
