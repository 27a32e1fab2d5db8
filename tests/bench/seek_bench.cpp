#include "tests/bench/seek_bench.h"

#include "core/base/random.h"
#include "core/timeline/debugger.h"
#include "tests/bench/scenes.h"

#include <fmt/core.h>

#include <chrono>

namespace carom::bench {
namespace {

Map mapOf(const BenchScene& scene) {
    Map map;
    const auto add = [&](MapObject object) {
        object.key = map.counters.takeKey();
        object.id = map.counters.takeId();
        object.restitution = scene.restitution;
        map.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
    };
    for (const Aabb& box : scene.boxes) {
        add(makeObstacle("wall", box));
    }
    for (const Ball& ball : scene.balls) {
        MapObject body = makeBody("ball", ball.position, Circle{ball.radius});
        body.velocity = ball.velocity;
        add(std::move(body));
    }
    return map;
}

} // namespace

void timeSeeks() {
    constexpr int frames = 10 * 60 * 60;
    Debugger debugger(mapOf(gasScene(1000)));
    debugger.play(frames, {});
    debugger.work();
    fmt::print("\n{:<20}{:>10}{:>10}{:>13}{:>16}\n", "seek, 10 min", "median ms", "worst ms", "history MiB",
               "keyframe every");
    for (const bool trails : {false, true}) {
        debugger.setOptions({.trails = trails});
        Random random(1);
        std::vector<double> times;
        for (int seek = 0; seek < 500; ++seek) {
            const auto start = std::chrono::steady_clock::now();
            debugger.goTo(random.below(frames + 1));
            debugger.work();
            debugger.view(true);
            times.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
        std::ranges::sort(times);
        fmt::print("{:<20}{:>10.1f}{:>10.1f}{:>13}{:>16}\n", trails ? "with trails" : "plain",
                   times[times.size() / 2], times.back(), debugger.timeline().bytes() >> 20U,
                   debugger.timeline().keyframeInterval());
    }
}

} // namespace carom::bench
