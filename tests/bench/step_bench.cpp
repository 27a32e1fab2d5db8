#include "tests/bench/step_bench.h"

#include "tests/bench/clocks.h"

#include <fmt/core.h>

namespace carom::bench {
namespace {

Entrant caromEntrant(const char* name, CaromSettings settings) {
    return {name, [=](const BenchScene& scene) { return makeCarom(scene, settings); }};
}

std::vector<Entrant> withPeers(std::vector<Entrant> entrants, Peers peers) {
    std::ranges::copy(peersOf(peers), std::back_inserter(entrants));
    return entrants;
}

} // namespace

std::vector<Entrant> peersOf(Peers peers) {
    std::vector<Entrant> entrants;
    if (peers != Peers::None) {
        for (const auto& [name, index] :
             {std::pair{"Chipmunk, tree", ChipmunkIndex::Tree}, {"Chipmunk, hash", ChipmunkIndex::Hash}}) {
            entrants.push_back(
                {name, [index](const BenchScene& scene) { return makeChipmunk(scene, index); }, true});
        }
    }
    if (peers == Peers::All) {
        entrants.push_back({"Box2D 2.4", makeBox2d, true});
#ifdef CAROM_HAS_BOX2D3
        entrants.push_back({"Box2D 3", makeBox2d3});
#endif
    }
    return entrants;
}

void raceSteps(const char* title, const BenchScene& scene, Peers peers) {
    std::vector<Entrant> entrants;
    entrants.push_back(caromEntrant("Carom, continuous", {}));
    if (scene.suitsDiscrete) {
        entrants.push_back(caromEntrant("Carom, discrete", {Motion::Discrete}));
    }
    entrants = withPeers(entrants, peers);
    const std::vector<RaceResult> results = race(scene, entrants, cpuMilliseconds);
    const bool startsAtRest = scene.gravity != 0;
    // The median would leave out the steps before a pile sleeps.
    const auto time = startsAtRest ? &RaceResult::meanMilliseconds : &RaceResult::millisecondsPerStep;
    // A peer that loses most of its balls has not done the job.
    double pace = std::numeric_limits<double>::quiet_NaN();
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (entrants[i].setsPace && results[i].escaped < std::ssize(scene.balls) / 2) {
            pace = std::fmin(pace, results[i].*time);
        }
    }

    fmt::print("\n{:<20}{:>9}{:>8}{:>10}{:>10}{:>16}{:>11}{:>9}\n", title, "build ms", "MiB", "step ms",
               "speed-up", startsAtRest ? "top speed m/s" : "energy kept", "overlap %", "escaped");
    for (const RaceResult& result : results) {
        fmt::print("{:<20}{:>9.1f}{:>8.1f}{:>10.3f}{:>10.2f}{:>16.12f}{:>11.2f}{:>9}\n", result.name,
                   result.millisecondsToBuild, result.mebibytes, result.*time, pace / result.*time,
                   startsAtRest ? result.topSpeed : result.energyKept, 100 * result.meanOverlap,
                   result.escaped);
    }
}

void raceCasts(Peers peers) {
    constexpr int turns = 5;
    // The peers would search the balls too, in vain.
    BenchScene scene = levelScene();
    scene.balls.clear();
    const std::vector<Cast> casts = castsIn(scene);
    const std::vector<Entrant> entrants = withPeers({caromEntrant("Carom", {})}, peers);
    struct Caster {
        std::unique_ptr<Engine> engine;
        std::vector<double> times = {};
        std::vector<std::optional<double>> hits = {};
    };
    std::vector<Caster> casters;
    casters.reserve(entrants.size());
    for (const Entrant& entrant : entrants) {
        casters.push_back({entrant.build(scene)});
    }
    for (int turn = 0; turn < turns; ++turn) {
        for (auto& [engine, times, hits] : casters) {
            hits.resize(casts.size());
            const double start = cpuMilliseconds();
            for (std::size_t i = 0; i < casts.size(); ++i) {
                hits[i] = engine->cast(casts[i]);
            }
            times.push_back(cpuMilliseconds() - start);
        }
    }
    double pace = std::numeric_limits<double>::quiet_NaN();
    for (std::size_t i = 0; i < casters.size(); ++i) {
        pace = entrants[i].setsPace ? std::fmin(pace, medianOf(casters[i].times)) : pace;
    }
    fmt::print("\n{:<20}{:>16}{:>10}{:>8}{:>22}\n", "casts", "thousands a s", "speed-up", "hits",
               "over 5 cm from Carom");
    for (std::size_t i = 0; i < casters.size(); ++i) {
        const auto& [engine, times, hits] = casters[i];
        int differing = 0;
        for (std::size_t cast = 0; cast < casts.size(); ++cast) {
            const double share = std::abs(hits[cast].value_or(1) - casters[0].hits[cast].value_or(1));
            differing += share * length(casts[cast].move) > 0.05 ? 1 : 0;
        }
        fmt::print("{:<20}{:>16.0f}{:>10.2f}{:>8}{:>22}\n", entrants[i].name,
                   static_cast<double>(casts.size()) / medianOf(times), pace / medianOf(times),
                   std::ssize(hits) - std::ranges::count(hits, std::optional<double>()), differing);
    }
}

void raceScaling() {
    fmt::print("\n{:<20}{:>9}{:>9}{:>9}{:>20}{:>10}\n", "gas, real time", "10k ms", "100k ms", "times",
               "100k, two threads", "speed-up");
    for (const auto& [name, motion] :
         {std::pair{"continuous", Motion::Continuous}, {"discrete", Motion::Discrete}}) {
        const BenchScene tenth = gasScene(10'000);
        const std::vector<RaceResult> results =
            race(gasScene(100'000),
                 {{"10k", [&, motion](const BenchScene&) { return makeCarom(tenth, {motion}); }},
                  caromEntrant("one", {motion}),
                  caromEntrant("two", {.motion = motion, .threads = 2})},
                 realMilliseconds);
        const auto time = [&](std::size_t entrant) { return results[entrant].millisecondsPerStep; };
        fmt::print("{:<20}{:>9.3f}{:>9.3f}{:>9.1f}{:>20.3f}{:>10.2f}\n", name, time(0), time(1),
                   time(1) / time(0), time(2), time(1) / time(2));
    }
}

void raceBroadphases() {
    fmt::print("\n{:<20}{:>10}{:>13}\n", "broad phases", "grid ms", "quadtree ms");
    for (const auto& [name, hardship] : {std::pair{"plain gas", Hardship::None},
                                         {"one huge wall", Hardship::HugeWall},
                                         {"fast bodies", Hardship::FastBodies},
                                         {"far clusters", Hardship::FarClusters},
                                         {"coincident", Hardship::Coincident}}) {
        const std::vector<RaceResult> results =
            race(hardScene(hardship),
                 {caromEntrant("grid", {}), caromEntrant("quadtree", {.broadphase = Broadphase::Quadtree})},
                 cpuMilliseconds);
        fmt::print("{:<20}{:>10.3f}{:>13.3f}\n", name, results[0].millisecondsPerStep,
                   results[1].millisecondsPerStep);
    }
}

} // namespace carom::bench
