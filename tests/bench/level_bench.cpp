#include "tests/bench/level_bench.h"

#include "tests/bench/clocks.h"

#include <fmt/core.h>

namespace carom::bench {
namespace {

Entrant caromOn(int threads) {
    return {"Carom", [threads](const BenchScene& scene) { return makeCarom(scene, {.threads = threads}); }};
}

BenchScene firstSteps(BenchScene scene, int steps) {
    scene.settlingSteps = 0;
    scene.steps = steps;
    return scene;
}

} // namespace

void raceLevels(Peers peers) {
    std::vector<Entrant> entrants{caromOn(1)};
    if (peers == Peers::All) {
#ifdef CAROM_HAS_BOX2D3
        entrants.push_back({"Box2D 3", makeBox2d3});
#endif
        entrants.push_back({"Box2D 2.4", makeBox2d});
    }
    const std::vector<std::pair<const char*, BenchScene>> scenes{
        {"warehouse", warehouseScene(1000)},
        {"pyramid", pyramidScene()},
        {"pyramid, first 20", firstSteps(pyramidScene(), 20)},
        {"pyramid, first 60", firstSteps(pyramidScene(), 60)},
        {"pyramid, dropped", firstSteps(pyramidScene(0.002), 60)},
        {"pile", pileScene()},
        {"town", townScene()}};
    for (const auto& [title, scene] : scenes) {
        fmt::print("\n{:<20}{:>14}{:>16}{:>18}\n", title, "mean step ms", "times Carom's",
                   "awake at the end");
        const std::vector<RaceResult> results = race(scene, entrants, cpuMilliseconds);
        for (const RaceResult& result : results) {
            fmt::print("{:<20}{:>14.3f}{:>16.2f}{:>18}\n", result.name, result.meanMilliseconds,
                       result.meanMilliseconds / results[0].meanMilliseconds, result.awake);
        }
    }
}

void raceLevelScaling() {
    const auto print = [](const char* title, const std::vector<RaceResult>& results) {
        const double first = results[0].millisecondsPerStep;
        const double second = results[1].millisecondsPerStep;
        fmt::print("\n{}: {:.3f} and {:.3f} ms a step; the first is {:.2f} times the second\n", title, first,
                   second, first / second);
    };
    const Entrant tenfold{"tenfold", [](const BenchScene&) { return makeCarom(warehouseScene(10'000), {}); }};
    print("warehouse of 50,000 and 5,000 crates",
          race(warehouseScene(1000), {tenfold, caromOn(1)}, cpuMilliseconds));
    print("town on one and two threads, real time",
          race(townScene(), {caromOn(1), caromOn(2)}, realMilliseconds));
}

} // namespace carom::bench
