#include "carom/simulation.h"
#include "core/import/map_loader.h"
#include "tests/support/random_room.h"
#include "tests/support/test_suite.h"

#include <array>
#include <cstdlib>

namespace {

thread_local std::size_t allocationsSoFar = 0;

} // namespace

void* operator new(std::size_t size) {
    ++allocationsSoFar;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace carom {
namespace {

/// Runs the same frames until all memory is as large as they need, and counts the allocations of one more
/// run.
std::size_t allocationsOnceWarm(const Map& map, int frames) {
    test::Run run(map);
    const State start = run.state;
    std::size_t before = 0;
    // Some lists trade places, so each takes two runs to grow.
    for (int round = 0; round < 4; ++round) {
        run.state = start;
        before = allocationsSoFar;
        while (run.state.frame < frames) {
            Input input = test::RandomRoom::inputAt(run.state.frame);
            input.shoot = run.state.frame % 20 == 0 ? std::optional(Vec2{20, 2}) : std::nullopt;
            run.step(1, input);
        }
    }
    return allocationsSoFar - before;
}

} // namespace

class AllocationTest : public QObject {
    Q_OBJECT

private slots:
    void theCounterCounts() {
        const std::size_t before = allocationsSoFar;
        QVERIFY(!test::RandomRoom(1).scene.map().objects.empty());
        QVERIFY(allocationsSoFar > before);
    }

    void aWarmStepAllocatesNothing() {
        for (int seed = 0; seed < 7; ++seed) {
            test::RandomRoom room(seed);
            test::Scene crowd = test::randomCrowd(seed, 12, 12, seed < 5 ? 1 : 0);
            room.scene.world.motion = crowd.world.motion = test::allMotions.at(std::min(seed, 4));
            crowd.world.gravity = {0, seed < 5 ? 0.0 : -60};
            QCOMPARE(allocationsOnceWarm(room.scene.map(), 20), 0U);
            QCOMPARE(allocationsOnceWarm(crowd.map(), 30), 0U);
        }
    }

    void norDoesOneOfAGame() {
        for (const char* name : {"dodge", "platformer"}) {
            const auto game = loadMap(std::string(CAROM_SOURCE_DIR "/maps/") + name + ".json");
            QVERIFY(game);
            QCOMPARE(allocationsOnceWarm(game->map, 1200), 0U);
        }
    }

    /// So a game that shoots for an hour takes no more memory than in its first seconds.
    void norDoBulletsDoorsAndTwoPlayers() {
        Simulation run(Level::load(CAROM_SOURCE_DIR "/docs/examples/duel.json"));
        const ObjectId door = run.level().objectNamed("door").value();
        const ObjectId red = run.spawn("Player", {2, 5});
        const ObjectId blue = run.spawn("Player", {18, 8});
        std::array<ObjectId, 20> bullets{};
        std::size_t before = 0;
        std::size_t crossings = 0;
        for (std::size_t frame = 0; frame < 2400; ++frame) {
            before = frame == 600 ? allocationsSoFar : before;
            ObjectId& bullet = bullets.at(frame % bullets.size());
            run.remove(bullet);
            bullet = run.spawn("Bullet", {8, 5}, {70, 0});
            const bool isOutward = frame % 120 < 60;
            run.setEnabled(door, isOutward);
            run.stepEach({{red, {.move = {isOutward ? 1.0 : -1.0, 0}}}, {blue, {.move = {0, 1}}}});
            crossings += run.crossingDetails().size();
        }
        QCOMPARE(allocationsSoFar, before);
        QCOMPARE(crossings, 40U);
    }
};

CAROM_TEST_SUITE(AllocationTest)

} // namespace carom

#include "allocation_test.moc"
