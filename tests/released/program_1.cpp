// Written against release 1.0, with every name that it installs. It must always build, and exit with 0 on
// map-1.json. The structured bindings hold each struct to its fields.
#include <carom/level.h>
#include <carom/simulation.h>
#include <carom/values.h>

#include <iostream>
#include <source_location>
#include <unordered_set>

namespace {

constexpr carom::ObjectId lift{1};
constexpr carom::ObjectId player{4};

void expect(bool holds, std::source_location where = std::source_location::current()) {
    if (!holds) {
        throw std::logic_error("Line " + std::to_string(where.line()) + " does not hold.");
    }
}

void readLevel(const carom::Level& level) {
    const auto [x, y, z] = level.startPoint();
    expect(level.name() == "Format 1" && x == 1 && y == 0 && z == 1);
    expect(level.endPoint().onGround() == carom::Vec2{.x = 3, .z = 1} && level.tickRate() == 60);
    expect(carom::toInteger(level.objects().front()) == 1 && level.nameOf(lift) == "Lift");
    expect(level.typeOf(player) == "player" && level.propertyOf(lift, "cost") == carom::Level::Property(3.0));
    expect((level.layer("lifts") | carom::Layers::None) != carom::Layers::All);
    expect((carom::Layers::All & ~level.layer("lifts")) != carom::Layers::All);
    expect(level.kindOf(lift) == carom::ObjectKind::Obstacle &&
           level.kindOf(player) == carom::ObjectKind::Body &&
           level.kindOf(carom::ObjectId{6}) == carom::ObjectKind::Spawner);
    const std::vector<carom::Cell> cells = level.blockedCells();
    expect(std::unordered_set<carom::Party>(cells.begin(), cells.end()).size() == 5);
    try {
        carom::Level::parse("{");
        expect(false);
    } catch (const carom::LoadError& error) {
        expect(error.code() == "cut-off");
    }
}

void lookAround(const carom::Simulation& run) {
    const carom::CastFilter filter{.layers = carom::Layers::All, .sensors = false, .ignored = player};
    const auto [layers, sensors, ignored] = filter;
    const carom::CastResult hit = run.castRay({0, 1}, {0, -1}, {layers, sensors, ignored}).value();
    const auto [party, fraction, point, normal] = hit;
    expect(party == carom::Party(carom::Cell{.column = 0, .row = 0}) && fraction > 0 && point.z > 0 &&
           normal.z == 1);
    expect(run.castCircle({0, 1}, {0, -1}, 0.1) && run.castBox({0, 1}, {0, -1}, {0.1, 0.1}));
    expect(run.atPoint({1, 1}).size() == 1 && run.level().name() == "Format 1");

    const carom::ConvexPart part = run.shapeOf(lift).at(0);
    const auto& [points, radius] = part;
    carom::Vec2 middle = (points.at(0) + points.at(2)) / 2;
    middle += -points.at(0) * 2;
    middle -= middle - carom::Vec2{1, 1};
    expect(radius == 0 && middle == carom::Vec2{1, 1} && run.body(player) == run.bodies().front());
}

void play(carom::Simulation run) {
    const carom::Controls controls{.move = {1, 0}, .jump = false, .shoot = std::nullopt};
    const auto [move, jump, shoot] = controls;
    const carom::Simulation start = run;
    expect(run.hitPointsOf(player) == 3 && run.place(player, {1.6, 1.01}, {0, -5}));
    run.step({move, jump, shoot});

    const carom::Collision collision = run.collisions().at(0);
    const auto [body, other, time, point, normal] = collision;
    expect(body == player && other.index() == 1 && time < 1 && point.z < 1 && normal.z == 1);
    const carom::SensorCrossing crossing = run.crossings().at(0);
    const auto [visitor, sensor, entered] = crossing;
    expect(visitor == player && sensor.index() == 0 && entered);
    const carom::BodyState state = run.body(player).value();
    const auto [id, position, velocity, grounded] = state;
    expect(id == run.bodies().front().id && position.x > 1.6 && velocity.x > 0 && grounded);

    expect(run.status() == carom::GameStatus::Won && run.score() == 5 && run.offsetOf(lift).z > 0);
    expect(run.frame() == 1 && run.hash() != start.hash());
    run = start;
    expect(run.status() == carom::GameStatus::Playing && run.status() != carom::GameStatus::Lost);
}

} // namespace

int main(int argc, char** argv) try {
    const carom::Level level = carom::Level::load(argv[argc - 1]);
    readLevel(level);
    lookAround(carom::Simulation(level));
    play(carom::Simulation(level));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
