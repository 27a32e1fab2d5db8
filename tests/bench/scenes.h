#pragma once

#include "core/sim/settings.h"

#include <vector>

/// docs/performance.md describes each scene.
namespace carom::bench {

struct Ball {
    Vec2 position;
    Vec2 velocity;
    double radius = 0.25;

    Aabb bounds() const { return Aabb::around(position, {radius, radius}); }
};

struct Cast {
    Vec2 from;
    Vec2 move;
    double radius = 0.5;
};

/// The same for every engine. Balls weigh 1 kg.
struct BenchScene {
    std::vector<Aabb> boxes;
    std::vector<Ball> balls;
    /// The room that balls must stay in.
    Aabb inside;
    double gravity = 0;
    double restitution = 1;
    double friction = 0;
    /// Run before the clock starts, and then timed.
    int settlingSteps = 0;
    int steps = 600;
    /// The discrete mode squashes piles and loses bullets, as the games do that it imitates.
    bool suitsDiscrete = true;
};

BenchScene gasScene(int count);
BenchScene mixedGasScene();
BenchScene levelScene();
std::vector<Cast> castsIn(const BenchScene& level);
BenchScene pileScene();
BenchScene bulletsScene();

/// Scenes that are hard on a broad phase. Each is the gas with one thing changed.
enum class Hardship { None, HugeWall, FastBodies, FarClusters, Coincident };
BenchScene hardScene(Hardship hardship);

} // namespace carom::bench
