#include "tests/bench/check_bench.h"
#include "tests/bench/race.h"
#include "tests/bench/seek_bench.h"

#include <fmt/core.h>

#include <cstdio>
#include <set>

namespace carom::bench {
namespace {

Entrant caromEntrant(const char* name, Motion motion, Broadphase broadphase = Broadphase::Grid) {
    return {name, [=](const BenchScene& scene) { return makeCarom(scene, motion, broadphase); }};
}

void raceAgainstPeers(const char* title, const BenchScene& scene, bool alone) {
    std::vector entrants{caromEntrant("Carom, continuous", Motion::Continuous),
                         caromEntrant("Carom, discrete", Motion::Discrete)};
    const std::size_t firstPeer = entrants.size();
    if (!alone) {
        entrants.push_back({"Chipmunk, tree", [](const BenchScene& built) {
                                return makeChipmunk(built, ChipmunkIndex::Tree);
                            }});
        entrants.push_back({"Chipmunk, hash", [](const BenchScene& built) {
                                return makeChipmunk(built, ChipmunkIndex::Hash);
                            }});
        entrants.push_back({"Box2D", makeBox2d});
    }
    const std::vector<RaceResult> results = race(scene, entrants);
    const auto peers = std::span(results).subspan(alone ? 0 : firstPeer);
    const double fastestPeer =
        std::ranges::min_element(peers, {}, &RaceResult::millisecondsPerStep)->millisecondsPerStep;

    const bool startsAtRest = scene.gravity != 0;
    fmt::print("\n{:<20}{:>10}{:>10}{:>10}{:>16}{:>11}{:>9}\n", title, "build ms", "step ms", "speed-up",
               startsAtRest ? "top speed m/s" : "energy kept", "overlap %", "escaped");
    for (const RaceResult& result : results) {
        fmt::print(
            "{:<20}{:>10.1f}{:>10.3f}{:>10.2f}{:>16.12f}{:>11.2f}{:>9}\n", result.name,
            result.millisecondsToBuild, result.millisecondsPerStep, fastestPeer / result.millisecondsPerStep,
            startsAtRest ? result.topSpeed : result.energyKept, 100 * result.meanOverlap, result.escaped);
    }
    std::fflush(stdout);
}

void raceBroadphases() {
    fmt::print("\n{:<20}{:>10}{:>13}\n", "broad phases", "grid ms", "quadtree ms");
    for (const auto& [name, hardship] : {std::pair{"plain gas", Hardship::None},
                                         {"mixed sizes", Hardship::MixedSizes},
                                         {"one huge wall", Hardship::HugeWall},
                                         {"fast bodies", Hardship::FastBodies},
                                         {"far clusters", Hardship::FarClusters},
                                         {"coincident", Hardship::Coincident}}) {
        const std::vector<RaceResult> results =
            race(hardScene(hardship), {caromEntrant("grid", Motion::Continuous),
                                       caromEntrant("quadtree", Motion::Continuous, Broadphase::Quadtree)});
        fmt::print("{:<20}{:>10.3f}{:>13.3f}\n", name, results[0].millisecondsPerStep,
                   results[1].millisecondsPerStep);
    }
}

} // namespace
} // namespace carom::bench

/// Arguments name the scenes to run; none runs all. `alone` leaves out the peers, for profiling.
int main(int argc, char** argv) {
    using namespace carom::bench;
    std::set<std::string_view> wanted(argv + 1, argv + argc);
    const bool alone = wanted.erase("alone") > 0;
    const auto wants = [&](std::string_view scene) { return wanted.empty() || wanted.contains(scene); };
    if (wants("gas")) {
        raceAgainstPeers("gas, 10k", gasScene(10'000), alone);
    }
    if (wants("level")) {
        raceAgainstPeers("level", levelScene(), alone);
    }
    if (wants("pile")) {
        raceAgainstPeers("pile", pileScene(), alone);
    }
    if (wants("seek")) {
        timeSeeks();
    }
    if (wants("broadphases")) {
        raceBroadphases();
    }
    if (wants("check")) {
        timeChecks();
    }
    fmt::print(
        "\nSpeed-ups are over the fastest peer. The peers also solve rotation and joints, which Carom does\n"
        "not, and Debian builds them with assertions on.\n");
}
