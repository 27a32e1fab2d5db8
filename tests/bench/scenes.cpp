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

/// Draws the cells of a square grid, each at most once.
class FreeCells {
public:
    explicit FreeCells(int side) : side_(side), taken_(static_cast<std::size_t>(side) * side) {}

    /// Returns the cell's centre.
    Vec2 take(Random& random) {
        int cell = 0;
        do {
            cell = random.below(side_ * side_);
        } while (taken_[cell]);
        taken_[cell] = true;
        const auto [row, column] = std::div(cell, side_);
        return {column + 0.5, row + 0.5};
    }

private:
    int side_;
    std::vector<bool> taken_;
};

/// A square room with unit boxes and 10,000 balls, each in a cell of its own.
BenchScene scatteredScene(int side, int boxes, double speed, FreeCells& cells, Random& random) {
    BenchScene scene;
    addRoom(scene, {{}, Vec2{1, 1} * side});
    for (int i = 0; i < boxes; ++i) {
        scene.boxes.push_back(Aabb::around(cells.take(random), {0.5, 0.5}));
    }
    for (int i = 0; i < 10'000; ++i) {
        scene.balls.push_back({cells.take(random), randomVelocity(random, speed)});
    }
    return scene;
}

/// A floor with its top at Z = 0, under gravity.
BenchScene floorScene(double width) {
    return {.boxes = {{{-10, -1}, {width + 10, 0}}},
            .gravity = 10,
            .settlingSteps = 300,
            .steps = 300,
            .suitsDiscrete = false};
}

} // namespace

Vec2 walkAt(int step) {
    const int second = step / 60;
    return directionAt(100.0 * second);
}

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
    FreeCells cells(side);
    Random random(1);
    BenchScene scene = scatteredScene(side, 100'000, 10, cells, random);
    scene.steps = 120;
    return scene;
}

BenchScene townScene() {
    constexpr int side = 300;
    FreeCells cells(side);
    Random random(1);
    BenchScene scene = scatteredScene(side, 9'000, 5, cells, random);
    for (int i = 0; i < 500; ++i) {
        scene.sensors.push_back(Aabb::around(cells.take(random), {1.5, 1.5}));
    }
    scene.walker = cells.take(random);
    scene.settlingSteps = scene.steps = 300;
    return scene;
}

BenchScene warehouseScene(int stacks) {
    BenchScene scene = floorScene(2.0 * stacks);
    for (int stack = 0; stack < stacks; ++stack) {
        for (int level = 0; level < 5; ++level) {
            scene.crates.push_back({2.0 * stack, level + 0.5});
        }
    }
    addRoom(scene, {{0, 11}, {100, 50}});
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const auto [row, column] = std::div(i, 40);
        scene.balls.push_back(
            {{1.25 + 2.5 * column, 20.0 + 5 * row}, {random.between(-8, 8), random.between(-8, 8)}});
    }
    return scene;
}

BenchScene pyramidScene(double gap) {
    constexpr int base = 100;
    constexpr double pitch = 1.05;
    BenchScene scene = floorScene(base * pitch);
    for (int row = 0; row < base; ++row) {
        for (int column = 0; column < base - row; ++column) {
            scene.crates.push_back({(column + row / 2.0) * pitch, row * (1 + gap) + 0.5});
        }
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
