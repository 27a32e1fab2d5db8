// Written against release 1.1, with every name that it installs and 1.0 did not. It must always build, and
// exit with 0 on map-2.json. The structured bindings hold each struct to its fields.
#include <carom/events.h>
#include <carom/level.h>
#include <carom/simulation.h>

#include <cmath>
#include <iostream>
#include <source_location>

namespace {

constexpr carom::ObjectId door{3};
constexpr carom::ObjectId plate{4};
constexpr carom::ObjectId hero{9};
constexpr carom::ObjectId crate{10};

void expect(bool holds, std::source_location where = std::source_location::current()) {
    if (!holds) {
        throw std::logic_error("Line " + std::to_string(where.line()) + " does not hold.");
    }
}

bool isAbout(double value, double wanted) {
    return std::abs(value - wanted) < 0.01;
}

void readLevel(const carom::Level& level) {
    const carom::Level::Properties own = level.properties();
    expect(own == carom::Level::Properties{{"dark", true}, {"lives", 3.0}, {"music", std::string("caves")}});
    expect(own.contains(std::string_view("music")));

    const std::vector<carom::Level::Marker> spawns = level.markers("SPAWN");
    const auto& [id, type, name, position, angle, properties] = spawns.at(0);
    expect(level.markers().size() == 3 && spawns.size() == 2 && id == carom::ObjectId{12});
    expect(type == "spawn" && name == "red" && position == carom::Vec2{3, 4} && angle == 90);
    const carom::Level::Marker marker{
        .id = id, .type = type, .name = name, .position = position, .angle = angle, .properties = properties};
    expect(marker.properties.at("team") == carom::Level::Property(1.0));

    expect(level.prefabs() == std::vector<std::string>{"Bullet"});
    expect(level.objectNamed("Door") == door && !level.objectNamed("Window"));
}

void addAndRemove(carom::Simulation run) {
    const carom::ObjectId bullet = run.spawn("Bullet", {5, 6}, {60, 0});
    const carom::ObjectId mine = run.spawn("Bullet", {5, 8});
    const carom::ObjectId twin = run.spawn(hero, {5, 1});
    const carom::ObjectId thrown = run.spawn(crate, {3, 6}, {-60, 0});
    const carom::CharacterControls left{.character = twin, .controls = {.move = {-1, 0}}};
    const auto& [character, controls] = left;
    run.stepEach({{character, controls}, {hero, {.move = {1, 0}}}});
    expect(run.body(twin).value().velocity.x == -3 && run.body(hero).value().velocity.x == 3);
    expect(isAbout(run.body(bullet).value().position.x, 6) &&
           isAbout(run.body(thrown).value().position.x, 2));
    expect(run.remove(mine) && !run.remove(mine) && !run.body(mine) && run.level().typeOf(mine) == "bullet");

    const std::vector<carom::CharacterControls> players{left};
    run.stepEach(std::span(players));
    expect(run.body(twin).value().velocity.x == -3 && run.body(hero).value().velocity.x == 0);
}

void crossAPlate(carom::Simulation run) {
    expect(run.isEnabled(door) && run.setEnabled(door, false) && !run.isEnabled(door));
    expect(run.atPoint({9.25, 2}).empty() && !run.setEnabled(hero, false));

    const carom::ObjectId bullet = run.spawn("Bullet", {5, 1.625}, {0, -45});
    run.step();
    std::vector<carom::CrossingDetail> details = run.crossingDetails();
    expect(details.size() == run.crossings().size());
    std::erase_if(details, [&](const carom::CrossingDetail& detail) { return detail.body != bullet; });
    const auto [body, other, entered, time, point, position] = details.at(0);
    expect(other == carom::Party(plate) && entered && isAbout(time, 2.0 / 3));
    expect(isAbout(point.z, 1) && isAbout(position.z, 1.125));
    expect(details.at(0) == carom::CrossingDetail{.body = body,
                                                  .other = other,
                                                  .entered = entered,
                                                  .time = time,
                                                  .point = point,
                                                  .position = position});
}

void sleepAndStore(carom::Simulation run) {
    expect(!run.asleepSince(crate));
    while (run.frame() < 120) {
        run.step();
    }
    const std::optional<std::int64_t> since = run.asleepSince(crate);
    expect(since.has_value() && !run.asleepSince(hero));

    const std::vector<std::byte> bytes = run.snapshot();
    carom::Simulation joined(run.level());
    joined.restore(bytes);
    expect(joined.frame() == 120 && joined.hash() == run.hash() && joined.asleepSince(crate) == since);
    try {
        joined.restore(std::span(bytes).first(bytes.size() - 1));
        expect(false);
    } catch (const carom::LoadError& error) {
        expect(error.code() == "cut-off");
    }
}

} // namespace

int main(int argc, char** argv) try {
    const carom::Level level = carom::Level::load(argv[argc - 1]);
    readLevel(level);
    addAndRemove(carom::Simulation(level));
    crossAPlate(carom::Simulation(level));
    sleepAndStore(carom::Simulation(level));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
