#include "tests/bench/moves_bench.h"

#include "core/authority/reference_rules.h"
#include "core/base/random.h"
#include "core/formats/map_writer.h"
#include "tests/bench/clocks.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

namespace carom::bench {
namespace {

constexpr double playerRadius = 0.5;
/// Metres.
constexpr double mapSide = 320;

ServerMap scatteredObstacles(Random& random) {
    Map map;
    for (int i = 0; i < 10'000; ++i) {
        const Vec2 min = roundEdited({random.between(0, mapSide), random.between(0, mapSide)});
        auto object = std::make_shared<MapObject>(makeObstacle("wall", {min, min + Vec2{1, 1}}));
        object->id = map.counters.takeId();
        object->key = map.counters.takeKey();
        map.objects.push_back(std::move(object));
    }
    return compileServerMap(map).value();
}

/// From free places, as far as a player gets between two messages.
std::vector<std::pair<Vec3, Vec3>> playersMoves(const ReferenceRules& rules, Random& random) {
    std::vector<std::pair<Vec3, Vec3>> moves;
    while (moves.size() < 20'000) {
        const Vec3 from{random.between(0, mapSide), 1, random.between(0, mapSide)};
        const Vec2 direction = directionAt(random.between(0, 360));
        const Vec2 to = from.onGround() + direction * random.between(0.1, 1);
        if (rules.stand(from, playerRadius).ruling == Ruling::Free) {
            moves.emplace_back(from, Vec3{to.x, 1, to.z});
        }
    }
    return moves;
}

} // namespace

void raceMoves() {
    Random random(1);
    const ReferenceRules rules(scatteredObstacles(random));
    const auto moves = playersMoves(rules, random);
    const std::filesystem::path folder = CAROM_BENCH_DIR;
    std::string lines;
    for (const auto& [from, to] : moves) {
        lines +=
            fmt::format("{} {} {} {} {} {} {}\n", from.x, from.y, from.z, to.x, to.y, to.z, playerRadius);
    }
    std::ofstream(folder / "moves-map.json") << writeServerMap(rules.map());
    std::ofstream(folder / "moves.txt") << lines;

    std::vector<double> ours;
    std::vector<double> theirs;
    std::vector<MoveVerdict> verdicts(moves.size());
    int differing = 0;
    for (int turn = 0; turn < 5; ++turn) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe, bugprone-command-processor)
        if (std::system(CAROM_GO_MOVES_COMMAND) != 0) {
            fmt::print("\nmoves: the Go program failed.\n");
            return;
        }
        const double start = realMilliseconds();
        for (std::size_t i = 0; i < moves.size(); ++i) {
            verdicts[i] = rules.move(moves[i].first, moves[i].second, playerRadius);
        }
        ours.push_back(realMilliseconds() - start);

        std::ifstream answers(folder / "moves-answers.txt");
        answers >> theirs.emplace_back();
        differing = 0;
        for (const auto& [verdict, position] : verdicts) {
            std::string word;
            Vec3 end;
            answers >> word >> end.x >> end.y >> end.z;
            const std::string own = verdict.ruling == Ruling::Free
                                        ? "free"
                                        : fmt::format("obstacle:{}", toInteger(verdict.obstacle));
            differing += word == own && end == position ? 0 : 1;
        }
    }
    const double microsecondsEach = 1000.0 / static_cast<double>(moves.size());
    fmt::print("\n{:<20}{:>10}{:>10}{:>10}{:>18}\n", "moves", "Carom µs", "Go µs", "speed-up",
               "answers differing");
    fmt::print("{:<20}{:>10.3f}{:>10.3f}{:>10.0f}{:>18}\n", "10,000 obstacles",
               medianOf(ours) * microsecondsEach, medianOf(theirs) * microsecondsEach,
               medianOf(theirs) / medianOf(ours), differing);
}

} // namespace carom::bench
