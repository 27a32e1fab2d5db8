#include "tests/bench/scenes.h"

#include "core/base/random.h"
#include "core/geometry/disc_and_box.h"

#include <numbers>

namespace carom::bench {
namespace {

constexpr double ballRadius = 0.25;
/// Of a room of gas.
constexpr double filledShare = 0.2;

void addRoom(BenchScene& scene, const Aabb& inside, double thickness = 1) {
    const Aabb outside = inside.grown(thickness);
    scene.inside = inside;
    scene.boxes.insert(scene.boxes.end(), {{outside.min, {outside.max.x, inside.min.z}},
                                           {{outside.min.x, inside.max.z}, outside.max},
                                           {{outside.min.x, inside.min.z}, {inside.min.x, inside.max.z}},
                                           {{inside.max.x, inside.min.z}, {outside.max.x, inside.max.z}}});
}

Vec2 randomVelocity(Random& random, double speed) {
    return directionAt(360 * random.unit()) * speed;
}

void addLattice(BenchScene& scene, int count, int perRow, double pitch, double jitter, double speed) {
    Random random(1);
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, perRow);
        const Vec2 shake{random.between(-jitter, jitter), random.between(-jitter, jitter)};
        scene.balls.push_back({Vec2{column + 0.5, row + 0.5} * pitch + shake, randomVelocity(random, speed)});
    }
}

} // namespace

BenchScene gasScene(int count) {

    const double side = std::sqrt(count * std::numbers::pi * ballRadius * ballRadius / filledShare);
    const int perRow = static_cast<int>(std::ceil(std::sqrt(count)));
    const double pitch = side / perRow;
    BenchScene scene;
    addRoom(scene, {{}, {side, side}});
    addLattice(scene, count, perRow, pitch, 0.9 * (pitch / 2 - ballRadius), 5);
    return scene;
}

BenchScene mixedGasScene() {
    constexpr int count = 10'000;
    BenchScene scene;
    double area = 0;
    for (int i = 0; i < count; ++i) {
        // Largest first, while there is room; as many in each octave of size.
        const double radius = 2 * std::pow(0.05 / 2, i / (count - 1.0));
        scene.balls.push_back({.radius = radius});
        area += std::numbers::pi * radius * radius;
    }
    const double side = std::sqrt(area / filledShare);
    addRoom(scene, {{}, {side, side}});
    Random random(1);
    for (auto ball = scene.balls.begin(); ball != scene.balls.end(); ++ball) {
        const auto isInTheWay = [&](const Ball& other) {
            return length(other.position - ball->position) < other.radius + ball->radius;
        };
        do {
            ball->position = {random.between(2, side - 2), random.between(2, side - 2)};
        } while (std::any_of(scene.balls.begin(), ball, isInTheWay));
        ball->velocity = randomVelocity(random, 5);
    }
    // Sizes then come in no order.
    std::ranges::sort(scene.balls, {}, [](const Ball& ball) { return ball.position.z; });
    return scene;
}

BenchScene levelScene() {
    constexpr int side = 1000;
    BenchScene scene{.steps = 120};
    addRoom(scene, {{}, {side, side}});
    Random random(1);
    std::vector<bool> taken(std::size_t{side} * side);
    const auto freeCell = [&] {
        int cell = 0;
        do {
            cell = random.below(side * side);
        } while (taken[cell]);
        taken[cell] = true;
        const auto [row, column] = std::div(cell, side);
        return Vec2{column + 0.5, row + 0.5};
    };
    for (int i = 0; i < 100'000; ++i) {
        scene.boxes.push_back(Aabb::around(freeCell(), {0.5, 0.5}));
    }
    for (int i = 0; i < 10'000; ++i) {
        scene.balls.push_back({freeCell(), randomVelocity(random, 10)});
    }
    return scene;
}

std::vector<Cast> castsIn(const BenchScene& level) {
    constexpr double clearance = 0.55;
    const auto index = makeIndex(Broadphase::Quadtree);
    index->build(level.boxes);
    Random random(1);
    std::vector<Cast> casts;
    std::vector<ItemIndex> near;
    while (casts.size() < 100'000) {
        const Cast cast{{6 + 988 * random.unit(), 6 + 988 * random.unit()}, randomVelocity(random, 5)};
        near.clear();
        index->query(Aabb::around(cast.from, {clearance, clearance}), near);
        if (std::ranges::none_of(near, [&](ItemIndex box) {
                return length(cast.from - nearestIn(level.boxes[box], cast.from)) < clearance;
            })) {
            casts.push_back(cast);
        }
    }
    return casts;
}

BenchScene bulletsScene() {
    constexpr int perRow = 45;
    constexpr double radius = 0.05;
    BenchScene scene{.suitsDiscrete = false};
    addRoom(scene, {{}, {100, 100}}, 0.05);
    addLattice(scene, 2000, perRow, 100.0 / perRow, 0.9 * (50.0 / perRow - radius), 200);
    for (Ball& ball : scene.balls) {
        ball.radius = radius;
    }
    return scene;
}

BenchScene pileScene() {
    BenchScene scene{.gravity = 10,
                     .restitution = 0,
                     .friction = 0.3,
                     .settlingSteps = 300,
                     .steps = 300,
                     .suitsDiscrete = false};
    addRoom(scene, {{}, {50, 100}});
    addLattice(scene, 10'000, 90, 50.0 / 90, 0.025, 0);
    return scene;
}

BenchScene hardScene(Hardship hardship) {
    BenchScene scene = gasScene(hardship == Hardship::FarClusters ? 5'000 : 10'000);
    scene.steps = 60;
    const Vec2 far{9e5, 7e5};
    Random random(2);
    switch (hardship) {
    case Hardship::HugeWall:
        scene.boxes.push_back({{-1e6, -1e6}, {1e6, 0}});
        break;
    case Hardship::FastBodies:
        for (std::size_t i = 0; i < scene.balls.size(); i += 1000) {
            scene.balls[i].velocity = randomVelocity(random, 1000);
        }
        break;
    case Hardship::FarClusters:
        for (const Ball& ball : std::vector(scene.balls)) {
            scene.balls.push_back({ball.position + far, ball.velocity});
        }
        addRoom(scene, scene.inside.moved(far));
        scene.inside.min = {};
        break;
    case Hardship::Coincident:
        for (std::size_t i = 0; i < scene.balls.size(); i += 100) {
            scene.balls[i].position = scene.inside.centre();
        }
        break;
    case Hardship::None:
        break;
    }
    return scene;
}

} // namespace carom::bench
