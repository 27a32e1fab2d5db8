#include "tests/fuzz/exercise.h"

#include "core/checks/check_report.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/map/compile/compile.h"
#include "core/sim/stepper.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

Map reopened(const std::string& text) {
    Result<LoadedMap> loaded = readMap(text);
    require(loaded.has_value(), loaded ? "" : "what we write opens: " + describe(loaded.error()));
    require(loaded->fileProblems.empty(), "what we write has no problem of spelling");
    return std::move(loaded->map);
}

void checkAndExport(const Map& map) {
    // The search for jumps may rightly take seconds, so it is cancelled as an edit would cancel it.
    int reports = 0;
    constexpr int mostReports = 40;
    if (const Result<CheckReport> report =
            checkMap(map, Progress([&](double) { return ++reports < mostReports; }))) {
        for (const Problem& problem : report->problems) {
            require(!describe(problem.message).empty(), "a problem has a sentence");
        }
    }
    if (const Result<ServerMap> server = compileServerMap(map)) {
        require(reopened(writeServerMap(*server)).objects.size() == server->obstacles.size(),
                "an export holds every box");
    }
}

void runBriefly(const Map& map) {
    const World world = compileWorld(map);
    State state = startState(world);
    Stepper stepper;
    for (int frame = 0; frame < 3; ++frame) {
        stepper.step(state, world, {{1, 0}, frame == 1});
    }
    for (const Body& body : state.bodies) {
        require(std::isfinite(body.position.x) && std::isfinite(body.position.z), "bodies stay finite");
    }
}

} // namespace

bool isQuickToRun(const Map& map) {
    constexpr double mostWork = 2000;
    double work = 0;
    for (const ObjectPtr& object : map.objects) {
        const Vec2 size = object->extent().size();
        work += object->isPlainBox() ? 1 : (size.x + size.z) / toleranceOf(*object, map.settings);
        if (object->isSpawner()) {
            const Spawner& spawner = object->spawner;
            work += 10 * (spawner.atStart + (spawner.interval > 0 ? 1 / spawner.interval : 0));
        }
    }
    return work * map.settings.world.substeps <= mostWork * WorldSettings().substeps;
}

void exercise(const Map& map) {
    const std::string saved = writeMap(map);
    require(writeMap(reopened(saved)) == saved, "saving a saved file gives the same bytes");
    if (isQuickToRun(map)) {
        // Searching a side view for jumps takes as long as a hundred other inputs, so most lose their
        // gravity.
        Map checked = map;
        if (std::hash<std::string>()(saved) % 100 != 0) {
            checked.settings.world.gravity = {};
        }
        checkAndExport(checked);
        runBriefly(map);
    }
}

} // namespace carom::fuzz
