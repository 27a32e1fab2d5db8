#include "tests/bench/check_bench.h"

#include "core/base/random.h"
#include "core/checks/check_report.h"
#include "core/checks/find_problems.h"
#include "core/checks/problem_changes.h"
#include "core/compare/changes.h"
#include "core/compare/merge.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "tests/bench/clocks.h"

#include <fmt/core.h>

namespace carom::bench {
namespace {

constexpr int obstacleCount = 100'000;

template <class Make>
Map mapOf(const Make& make) {
    Random random(1);
    Map map;
    map.settings.startPoint = {-3, 0, -3};
    map.settings.endPoint = {1003, 0, 1003};
    for (int i = 0; i < obstacleCount; ++i) {
        auto object = std::make_shared<MapObject>(make(random, i));
        object->id = map.counters.takeId();
        object->key = map.counters.takeKey();
        map.objects.push_back(std::move(object));
    }
    return map;
}

MapObject unitBox(int column, int row) {
    const Vec2 min{static_cast<double>(column), static_cast<double>(row)};
    return makeObstacle("wall", {min, min + Vec2{1, 1}});
}

Vec2 anywhere(Random& random) {
    return roundEdited({random.between(0, 1000), random.between(0, 1000)});
}

Map scatteredTiles() {
    return mapOf([](Random& random, int) {
        const int column = random.below(1000);
        return unitBox(column, random.below(1000));
    });
}

Map looseBoxes() {
    return mapOf([](Random& random, int) {
        const Vec2 min = anywhere(random);
        return makeObstacle("rock",
                            {min, roundEdited(min + Vec2{random.between(0.2, 3), random.between(0.2, 3)})});
    });
}

Map looseCircles() {
    return mapOf([](Random& random, int) { return makeObstacle("tree", anywhere(random), Circle{0.5}); });
}

Map sideView() {
    Map map = mapOf([](Random& random, int i) {
        if (i == 0) {
            MapObject character = makeBody("player", {0.5, 3.5}, Box{{1, 1}});
            character.controller.kind = ControllerKind::Platformer;
            return character;
        }
        return unitBox(i % 50'000, i < 50'000 ? 0 : 1 + random.below(2));
    });
    map.settings.world.gravity = {0, -45};
    map.settings.endPoint = {49'990, 0, 4};
    return map;
}

void timeCheck(const char* name, const Map& map) {
    const std::string text = writeMap(map);
    std::vector<std::pair<double, double>> times;
    std::size_t problems = 0;
    std::size_t boxes = 0;
    for (int run = 0; run < 3; ++run) {
        const auto now = [] { return cpuMilliseconds() / 1000; };
        const double start = now();
        const LoadedMap loaded = readMap(text).value();
        const double read = now();
        const CheckReport report = checkMap(loaded.map).value();
        times.emplace_back(now() - start, read - start);
        problems = report.problems.size();
        boxes = report.rules->map().obstacles.size();
    }
    std::ranges::sort(times);
    fmt::print("{:<20}{:>10}{:>10}{:>10.2f}{:>10.2f}\n", name, boxes, problems, times[1].second,
               times[1].first);
}

/// Changes every `stride`-th obstacle from `first` on, and adds 1,000.
std::string textOfBranch(Map map, std::size_t first, std::size_t stride, void (*change)(MapObject&)) {
    for (std::size_t i = first % stride; i < map.objects.size(); i += stride) {
        auto object = std::make_shared<MapObject>(*map.objects[i]);
        change(*object);
        map.objects[i] = std::move(object);
    }
    Random random(2 + first);
    for (int i = 0; i < 1000; ++i) {
        auto object = std::make_shared<MapObject>(unitBox(i, random.below(1000)));
        object->id = map.counters.takeId();
        object->key = map.counters.takeKey();
        map.objects.push_back(std::move(object));
    }
    return writeMap(map);
}

template <class Work>
double medianCpuSeconds(const Work& work) {
    std::vector<double> times;
    for (int run = 0; run < 3; ++run) {
        const double start = cpuMilliseconds();
        work();
        times.push_back((cpuMilliseconds() - start) / 1000);
    }
    return medianOf(times);
}

void timeMerge(const char* name, const Map& start, std::size_t stride) {
    const std::array texts{
        writeMap(start), textOfBranch(start, 0, stride, [](MapObject& object) { translate(object, {1, 0}); }),
        textOfBranch(start, 1, stride, [](MapObject& object) { object.type = "rock"; })};
    const auto read = [&](std::size_t side) { return readMap(texts.at(side)).value().map; };
    std::size_t bytes = 0;
    const double diff = medianCpuSeconds([&] {
        const Map base = read(0);
        const Map ours = read(1);
        for (const MapChange& change : changesBetween(base, ours)) {
            bytes += describe(change.message).size();
        }
        bytes += problemChangesBetween(base, ours)->came.size();
    });
    std::size_t objects = 0;
    const double merge = medianCpuSeconds([&] {
        const Map ours = read(1);
        const Map theirs = read(2);
        const Map merged = mergeMaps(read(0), ours, theirs)->map;
        objects = readMap(writeMap(merged))->map.objects.size();
        bytes += problemsOfMerging(merged, ours, theirs).size();
    });
    fmt::print("{:<20}{:>10}{:>10.2f}{:>10.2f}\n", name, objects, diff, merge);
}

} // namespace

void timeMerges() {
    fmt::print("\n{:<20}{:>10}{:>10}{:>10}\n", "merge, 100k", "merged", "diff s", "merge s");
    timeMerge("1,000 changed", scatteredTiles(), 100);
    timeMerge("all changed", scatteredTiles(), 1);
    timeMerge("loose boxes", looseBoxes(), 100);
    timeMerge("circles", looseCircles(), 100);
}

void timeExport() {
    const std::string text = writeMap(scatteredTiles());
    std::vector<double> times;
    std::size_t bytes = 0;
    for (int run = 0; run < 5; ++run) {
        const double start = cpuMilliseconds();
        const LoadedMap loaded = readMap(text).value();
        bytes = hasErrors(findProblems(loaded.map))
                    ? 0
                    : writeServerMap(compileServerMap(loaded.map).value()).size();
        times.push_back(cpuMilliseconds() - start);
    }
    fmt::print("\nloading and exporting 100,000 obstacles: {:.0f} ms of CPU, for {} bytes\n", medianOf(times),
               bytes);
}

void timeChecks() {
    fmt::print("\n{:<20}{:>10}{:>10}{:>10}{:>10}\n", "check, 100k", "boxes", "listed", "reading s",
               "total s");
    timeCheck("scattered tiles", scatteredTiles());
    timeCheck("flush tiles", mapOf([](Random&, int i) { return unitBox(i % 400, i / 400); }));
    timeCheck("loose boxes", looseBoxes());
    timeCheck("one place", mapOf([](Random&, int) { return unitBox(0, 0); }));
    timeCheck("bodies, one place", mapOf([](Random&, int i) {
                  return i % 2 == 0 ? unitBox(0, 0) : makeBody("crate", {0.5, 0.5}, Box{{1, 1}});
              }));
    timeCheck("circles", looseCircles());
    timeCheck("long strips",
              mapOf([](Random&, int i) { return makeObstacle("wall", {{0, 3.0 * i}, {1e5, 3.0 * i + 1}}); }));
    timeCheck("side view", sideView());
}

} // namespace carom::bench
