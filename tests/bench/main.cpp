#include "tests/bench/capture_bench.h"
#include "tests/bench/check_bench.h"
#include "tests/bench/level_bench.h"
#include "tests/bench/moves_bench.h"
#include "tests/bench/seek_bench.h"
#include "tests/bench/step_bench.h"

#include <fmt/core.h>

#include <cstdio>
#include <set>

/// Arguments name the scenes to run; none runs all. For quick runs, `chipmunk` leaves out the other peers and
/// `alone` all of them.
int main(int argc, char** argv) {
    using namespace carom::bench;
    std::set<std::string_view> wanted(argv + 1, argv + argc);
    Peers peers = wanted.erase("chipmunk") > 0 ? Peers::Chipmunk : Peers::All;
    peers = wanted.erase("alone") > 0 ? Peers::None : peers;

    const std::vector<std::pair<std::string_view, std::function<void()>>> scenes{
        {"levels", [=] { raceLevels(peers); }},
        {"levelscaling", raceLevelScaling},
        {"gas", [=] { raceSteps("gas, 10k", gasScene(10'000), peers); }},
        {"gas100k", [=] { raceSteps("gas, 100k", gasScene(100'000), peers); }},
        {"mixed", [=] { raceSteps("gas of mixed sizes", mixedGasScene(), peers); }},
        {"level", [=] { raceSteps("level", levelScene(), peers); }},
        {"casts", [=] { raceCasts(peers); }},
        {"pile", [=] { raceSteps("pile", pileScene(), peers); }},
        {"bullets", [=] { raceSteps("bullets", bulletsScene(), peers); }},
        {"scaling", raceScaling},
        {"broadphases", raceBroadphases},
        {"moves", raceMoves},
        {"export", timeExport},
        {"merge", timeMerges},
        {"seek", timeSeeks},
        {"capture", timeCaptures},
        {"check", timeChecks}};
    for (const std::string_view name : wanted) {
        if (std::ranges::none_of(scenes, [&](const auto& scene) { return scene.first == name; })) {
            fmt::print(stderr, "There is no scene '{}'. The scenes are:\n", name);
            for (const auto& scene : scenes) {
                fmt::print(stderr, "  {}\n", scene.first);
            }
            return 2;
        }
    }
    for (const auto& [name, run] : scenes) {
        if (wanted.empty() || wanted.contains(name)) {
            run();
            std::fflush(stdout);
        }
    }
    fmt::print("\nSpeed-ups are over the faster of Chipmunk and Box2D 2.4, if it holds its balls. The peers "
               "also solve\n"
               "rotation and joints, which Carom does not, and Debian builds them with assertions on.\n");
}
