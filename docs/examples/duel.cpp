// Two players, bullets and a door. It plays duel.json with scripted input, and prints what happens.
#include <carom/simulation.h>

#include <iomanip>
#include <iostream>
#include <sstream>

namespace {

struct Duel {
    carom::ObjectId red{};
    carom::ObjectId blue{};
    carom::ObjectId door{};
    carom::ObjectId plate{};

    std::string nameOf(carom::ObjectId player) const { return player == red ? "red" : "blue"; }
};

Duel setUp(carom::Simulation& run) {
    const carom::Level& level = run.level();
    const std::vector<carom::Level::Marker> spawns = level.markers("spawn");
    const carom::ObjectId red = run.spawn("Player", spawns.at(0).position);
    const carom::ObjectId blue = run.spawn("Player", spawns.at(1).position);
    return {red, blue, level.objectNamed("door").value(), level.objectNamed("plate").value()};
}

/// The bullet starts clear of the player, so that it does not hit its own shooter.
void shoot(carom::Simulation& run, carom::ObjectId player, carom::Vec2 direction) {
    const carom::Vec2 from = run.body(player).value().position;
    run.spawn("Bullet", from + direction * 0.7, direction * 40);
}

void workDoor(carom::Simulation& run, const Duel& duel, std::ostream& log) {
    for (const carom::CrossingDetail& crossing : run.crossingDetails()) {
        if (crossing.other == carom::Party(duel.plate)) {
            run.setEnabled(duel.door, !crossing.entered);
            log << "Frame " << static_cast<double>(run.frame() - 1) + crossing.time << ": "
                << duel.nameOf(crossing.body) << (crossing.entered ? " steps on" : " steps off")
                << " the plate at " << crossing.point.x << ", " << crossing.point.z << '\n';
        }
    }
}

/// A bullet is gone at its first hit, and so is a player that it hits.
void judgeHit(carom::Simulation& run, const Duel& duel, carom::Party one, carom::Party other,
              std::ostream& log) {
    if (run.level().typeOf(one) != "bullet" || !run.remove(std::get<carom::ObjectId>(one))) {
        return;
    }
    std::string target(run.level().typeOf(other));
    if (target == "player") {
        target = duel.nameOf(std::get<carom::ObjectId>(other));
        run.remove(std::get<carom::ObjectId>(other));
    }
    log << "Frame " << run.frame() << ": a bullet hits " << target << '\n';
}

/// A real game reads its controls from keys or from the network.
void playFrame(carom::Simulation& run, const Duel& duel, std::ostream& log) {
    const carom::Controls redControls{.move = {run.frame() < 60 ? 1.0 : 0.0, 0}};
    const carom::Controls blueControls{.move = {0, run.frame() < 45 ? -1.0 : 0.0}};
    if (run.frame() == 10 || run.frame() == 70) {
        shoot(run, duel.red, {1, 0});
    }
    if (run.frame() == 5) {
        shoot(run, duel.blue, {-1, 0});
    }

    run.stepEach({{duel.red, redControls}, {duel.blue, blueControls}});

    workDoor(run, duel, log);
    for (const carom::Collision& collision : run.collisions()) {
        judgeHit(run, duel, collision.body, collision.other, log);
        judgeHit(run, duel, collision.other, collision.body, log);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const carom::Level level = carom::Level::load(argc > 1 ? argv[1] : "duel.json");
    std::cout << std::fixed << std::setprecision(1);

    carom::Simulation run(level);
    const Duel duel = setUp(run);
    while (run.frame() < 75) {
        playFrame(run, duel, std::cout);
    }

    // Another machine joins while a bullet is in the air.
    const std::vector<std::byte> bytes = run.snapshot();
    carom::Simulation joined(level);
    joined.restore(bytes);

    std::ostringstream unseen;
    while (run.body(duel.red) && run.body(duel.blue) && run.frame() < 600) {
        playFrame(run, duel, std::cout);
        playFrame(joined, duel, unseen);
    }
    std::cout << "The two runs " << (run.hash() == joined.hash() ? "agree" : "differ") << ".\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
