// Written from the manual of 1.0.0, in the ways that a new overload, field or enum value would break.
// tests/released/program_1.cpp uses every name, and unpacks every struct.
#include <carom/simulation.h>

#include <cmath>
#include <functional>
#include <iostream>

namespace {

std::string_view wordFor(carom::ObjectKind kind) {
    switch (kind) {
    case carom::ObjectKind::Obstacle:
        return "obstacle";
    case carom::ObjectKind::Body:
        return "body";
    case carom::ObjectKind::Spawner:
        return "spawner";
    }
    return {};
}

std::string_view wordFor(carom::GameStatus status) {
    switch (status) {
    case carom::GameStatus::Playing:
        return "playing";
    case carom::GameStatus::Won:
        return "won";
    case carom::GameStatus::Lost:
        return "lost";
    }
    return {};
}

bool positionalValuesKeepTheirMeaning(carom::ObjectId id) {
    // g++ 12 miscompiles unpacking these as temporaries, so each has a name.
    const carom::Controls controls{{1, 0}, true, carom::Vec2{2, 3}};
    const carom::BodyState state{id, {1, 2}, {3, 4}, true};
    const carom::Collision collision{id, carom::Cell{1, 2}, 0.5, {1, 2}, {0, 1}};
    const carom::SensorCrossing crossing{id, id, true};
    const auto& [move, jump, shoot] = controls;
    const auto& [own, position, velocity, grounded] = state;
    const auto& [body, other, time, point, normal] = collision;
    const auto& [visitor, sensor, entered] = crossing;
    return move.x == 1 && jump && shoot && own == id && position.z == 2 && velocity.x == 3 && grounded &&
           body == id && other.index() == 1 && time == 0.5 && point.x == 1 && normal.z == 1 &&
           visitor == id && sensor.index() == 0 && entered;
}

} // namespace

int main(int argc, char** argv) try {
    const carom::Level level = carom::Level::load(argv[argc - 1]);
    const carom::ObjectId player{20};

    carom::Simulation run(level);
    carom::Simulation idle = run;
    idle.step();
    idle.step({});
    // Each of these stops compiling if its function gains an overload.
    const auto step = &carom::Simulation::step;
    const auto crossingsOf = std::mem_fn(&carom::Simulation::crossings);
    const auto typeOf = std::mem_fn(&carom::Level::typeOf);
    while (run.frame() < 60) {
        run.step({{1, 0}});
        run.step({.move = {1, 0}});
        (run.*step)({{1, 0}, false, std::nullopt});
    }

    const std::vector<carom::SensorCrossing>& crossings = crossingsOf(idle);
    const carom::Vec2 at = run.body(player).value().position;
    const carom::CastResult hit =
        run.castRay(at, at + carom::Vec2{10, 0}, {carom::Layers::All, false, player}).value();
    const bool isAsThen = std::abs(at.x - 7.625) < 1e-3 && typeOf(level, hit.party) == "crate" &&
                          crossings.empty() && idle.frame() == 2 &&
                          wordFor(level.kindOf(player).value()) == "body" &&
                          wordFor(run.status()) == "playing" && positionalValuesKeepTheirMeaning(player);
    return isAsThen ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
