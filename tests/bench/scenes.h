#pragma once

#include "core/sim/settings.h"

#include <optional>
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

/// Crates and the walker are boxes of this size, in metres.
inline constexpr Vec2 crateSize{1, 1};
inline constexpr double crateFriction = 0.6;
/// Metres a second.
inline constexpr double walkingSpeed = 6;

/// A unit vector: the way that the walker goes in a step.
Vec2 walkAt(int step);

/// The same for every engine. Bodies weigh 1 kg.
struct BenchScene {
    std::vector<Aabb> boxes;
    std::vector<Ball> balls;
    /// Only Carom and Box2D build these three.
    std::vector<Vec2> crates;
    std::vector<Aabb> sensors;
    std::optional<Vec2> walker;
    /// The room that balls must stay in.
    Aabb inside;
    double gravity = 0;
    /// Of the balls.
    double restitution = 1;
    double friction = 0;
    /// Run before the clock starts, and then timed.
    int settlingSteps = 0;
    int steps = 600;
    /// The discrete mode squashes piles and loses bullets, as the games do that it imitates.
    bool suitsDiscrete = true;

    double wallFriction() const { return crates.empty() ? friction : crateFriction; }
};

BenchScene gasScene(int count);
BenchScene mixedGasScene();
BenchScene levelScene();
std::vector<Cast> castsIn(const BenchScene& level);
BenchScene pileScene();
BenchScene bulletsScene();
BenchScene warehouseScene(int stacks);
/// `gap` is the metres between its rows.
BenchScene pyramidScene(double gap = 0);
BenchScene townScene();

/// Scenes that are hard on a broad phase. Each is the gas with one thing changed.
enum class Hardship { None, HugeWall, FastBodies, FarClusters, Coincident };
BenchScene hardScene(Hardship hardship);

} // namespace carom::bench
