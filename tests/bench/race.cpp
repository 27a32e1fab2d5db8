#include "tests/bench/race.h"

#include "tests/bench/clocks.h"

#include <numeric>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace carom::bench {
namespace {

double heapMebibytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1U << 20U);
#else
    return 0;
#endif
}

double kineticEnergy(const std::vector<Ball>& balls) {
    double energy = 0;
    for (const Ball& ball : balls) {
        energy += lengthSquared(ball.velocity) / 2;
    }
    return energy;
}

void judge(const BenchScene& scene, const std::vector<Ball>& balls, RaceResult& result) {
    result.energyKept = kineticEnergy(balls) / kineticEnergy(scene.balls);
    std::vector<Aabb> boxes;
    for (const Ball& ball : balls) {
        boxes.push_back(ball.bounds());
        result.topSpeed = std::max(result.topSpeed, length(ball.velocity));
        result.escaped += scene.inside.contains(ball.position) ? 0 : 1;
    }
    const auto index = makeIndex(Broadphase::Quadtree);
    index->build(boxes);
    std::vector<ItemPair> pairs;
    index->findPairs(pairs, noPairLimit);
    int overlapping = 0;
    for (const auto [a, b] : pairs) {
        if (const double depth =
                balls[a].radius + balls[b].radius - length(balls[a].position - balls[b].position);
            depth > 0) {
            result.meanOverlap += depth / std::min(balls[a].radius, balls[b].radius);
            ++overlapping;
        }
    }
    result.meanOverlap /= std::max(overlapping, 1);
}

} // namespace

std::vector<RaceResult> race(const BenchScene& scene, const std::vector<Entrant>& entrants,
                             double (*milliseconds)()) {
    constexpr int stepsPerTurn = 20;
    std::vector<RaceResult> results;
    std::vector<std::unique_ptr<Engine>> engines;
    for (const Entrant& entrant : entrants) {
        const double start = milliseconds();
        engines.push_back(entrant.build(scene));
        results.push_back({entrant.name, milliseconds() - start});
    }
    std::vector<std::vector<double>> turns(entrants.size());
    for (int done = 0; done < scene.settlingSteps + scene.steps; done += stepsPerTurn) {
        for (std::size_t i = 0; i < engines.size(); ++i) {
            const double start = milliseconds();
            for (int step = 0; step < stepsPerTurn; ++step) {
                engines[i]->step();
            }
            if (done >= scene.settlingSteps) {
                turns[i].push_back((milliseconds() - start) / stepsPerTurn);
            }
        }
    }
    for (std::size_t i = 0; i < engines.size(); ++i) {
        results[i].millisecondsPerStep = medianOf(turns[i]);
        results[i].meanMilliseconds =
            std::reduce(turns[i].begin(), turns[i].end()) / static_cast<double>(turns[i].size());
        results[i].awake = engines[i]->awake();
        judge(scene, engines[i]->balls(), results[i]);
        const double before = heapMebibytes();
        engines[i].reset();
        results[i].mebibytes = before - heapMebibytes();
    }
    return results;
}

} // namespace carom::bench
