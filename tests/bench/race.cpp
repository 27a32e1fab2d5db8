#include "tests/bench/race.h"

#include <ctime>

namespace carom::bench {
namespace {

double cpuMilliseconds() {
    return 1000 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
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
        boxes.push_back(Aabb::around(ball.position, {ball.radius, ball.radius}));
        result.topSpeed = std::max(result.topSpeed, length(ball.velocity));
        result.escaped += scene.inside.contains(ball.position) ? 0 : 1;
    }
    const auto index = makeIndex(Broadphase::Quadtree);
    index->build(boxes);
    std::vector<ItemPair> pairs;
    index->findPairs(pairs);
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

std::vector<RaceResult> race(const BenchScene& scene, const std::vector<Entrant>& entrants) {
    constexpr int stepsPerTurn = 20;
    std::vector<RaceResult> results;
    std::vector<std::unique_ptr<Engine>> engines;
    for (const Entrant& entrant : entrants) {
        const double start = cpuMilliseconds();
        engines.push_back(entrant.build(scene));
        results.push_back({entrant.name, cpuMilliseconds() - start});
    }
    std::vector<std::vector<double>> turns(entrants.size());
    for (int done = 0; done < scene.settlingSteps + scene.steps; done += stepsPerTurn) {
        for (std::size_t i = 0; i < engines.size(); ++i) {
            const double start = cpuMilliseconds();
            for (int step = 0; step < stepsPerTurn; ++step) {
                engines[i]->step();
            }
            if (done >= scene.settlingSteps) {
                turns[i].push_back((cpuMilliseconds() - start) / stepsPerTurn);
            }
        }
    }
    for (std::size_t i = 0; i < engines.size(); ++i) {
        std::ranges::sort(turns[i]);
        results[i].millisecondsPerStep = turns[i][turns[i].size() / 2];
        judge(scene, engines[i]->balls(), results[i]);
    }
    return results;
}

} // namespace carom::bench
