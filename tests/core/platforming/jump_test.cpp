#include "core/formats/format_needed.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/map/platforming/jump.h"
#include "tests/core/platforming/platformer_scene.h"

namespace carom {
namespace {

/// The feet in each frame of a jump to the right, up to the landing.
std::vector<Vec2> simulatedJump(const Map& map, int framesHeld) {
    test::Run run(map);
    std::vector<Vec2> feet;
    do {
        run.step(1, {{1, 0}, run.state.frame < framesHeld});
        feet.push_back(run.state.bodies.front().position - Vec2{0, 0.5});
    } while (!run.state.bodies.front().grounded);
    return feet;
}

double apexOfJump(const Map& map, int framesHeld = 1000) {
    return std::ranges::max(simulatedJump(map, framesHeld), {}, &Vec2::z).z;
}

Result<Patch> typeJump(const Map& map, std::size_t row, double value) {
    return changeJump(map, std::array{map.objects.front()->key}, jumpProperties()[row],
                      [value](double) { return value; });
}

} // namespace

class JumpTest : public QObject {
    Q_OBJECT

private slots:
    void lettingGoCutsTheJumpOnce() {
        for (const Motion motion : test::allMotions) {
            test::PlatformerScene scene(motion);
            CAROM_COMPARE_NEAR(apexOfJump(scene.map(), 1), 2.375, 1e-9);
            scene.player.controller.jumpCut = 0.5;
            CAROM_COMPARE_NEAR(apexOfJump(scene.map()), 2.375, 1e-9);
            CAROM_COMPARE_NEAR(apexOfJump(scene.map(), 25), 2.375, 1e-9);
            // Four frames rise 0.875 m and leave 12 m/s. Half of that rises 0.35 m more.
            CAROM_COMPARE_NEAR(apexOfJump(scene.map(), 4), 1.225, 1e-9);
        }
    }

    void onlyAJumpIsCut() {
        test::PlatformerScene scene;
        scene.player.controller.jumpCut = 0;
        scene.player.velocity.z = 15;
        CAROM_COMPARE_NEAR(apexOfJump(scene.map(), 0), 2.375, 1e-9);
    }

    void aJumpPressedJustBeforeLandingFiresOnce() {
        for (const auto& [buffer, framesEarly, fires] :
             {std::tuple{0.0, 1, false}, {0.1, 1, true}, {0.1, 6, true}, {0.1, 7, false}}) {
            test::PlatformerScene scene;
            scene.player.controller.jumpBuffer = buffer;
            scene.player.position.z = 4;
            const auto landing = static_cast<int>(simulatedJump(scene.map(), 0).size());
            test::Run run(scene);
            run.step(landing - framesEarly);
            run.step(framesEarly + 1, test::jumpUp);
            QCOMPARE(run[scene.player].velocity.z > 0, fires);
            run.step(50, test::jumpUp);
            QVERIFY(run[scene.player].grounded);
        }
    }

    void aTypedHeightAndTimeAreWhatTheStepGives() {
        for (const double tickRate : {30.0, 60.0, 144.0}) {
            for (const auto& [height, time] : {std::pair{3.0, 0.4}, {0.5, 0.11}, {12.0, 1.234}}) {
                test::PlatformerScene scene;
                scene.world.tickRate = tickRate;
                Map map = scene.map();
                applyPatch(typeJump(map, 0, height).value(), map);
                applyPatch(typeJump(map, 1, time).value(), map);
                const Jump jump = jumpOf(*map.objects.front(), map.settings.world).value();
                QCOMPARE(Vec2(jump.height, jump.time), Vec2(height, time));
                const Vec2 apex = std::ranges::max(simulatedJump(map, 1000), {}, &Vec2::z);
                CAROM_COMPARE_NEAR(apex.z, height, 1e-4);
                CAROM_COMPARE_NEAR(apex.x / 6, time, 1.001 / tickRate);
            }
        }
    }

    void aCharacterWithoutAJumpIsGivenOne() {
        test::PlatformerScene scene;
        scene.player.controller.jumpSpeed = 0;
        Map map = scene.map();
        applyPatch(typeJump(map, 0, 2).value(), map);
        CAROM_COMPARE_NEAR(apexOfJump(map), 2, 1e-4);
    }

    void anImpossibleJumpIsRefused() {
        const Map map = test::PlatformerScene().map();
        CAROM_VERIFY_SAYS(QString::fromStdString(describe(typeJump(map, 1, 0.02).error())), "two frames");
        CAROM_VERIFY_SAYS(QString::fromStdString(describe(typeJump(map, 0, 5000).error())), "out of range");
        QVERIFY(!typeJump(map, 0, -1));
    }

    void theDrawnArcIsTheSimulatedOne() {
        test::PlatformerScene scene;
        scene.player.controller.jumpCut = 0.4;
        for (const bool isTapped : {false, true}) {
            const std::vector<Vec2> arc = jumpArcOf(scene.player, scene.world, isTapped);
            std::vector<Vec2> feet = simulatedJump(scene.map(), isTapped ? 1 : 1000);
            CAROM_COMPARE_NEAR(arc.back().x, feet.back().x, 0.101);
            feet.pop_back();
            for (const Vec2 point : feet) {
                const auto next = std::ranges::lower_bound(arc, point.x, {}, &Vec2::x);
                QVERIFY(next != arc.end());
                const Vec2 last = *std::prev(next);
                CAROM_COMPARE_NEAR(std::lerp(last.z, next->z, (point.x - last.x) / (next->x - last.x)),
                                   point.z, 0.002);
            }
        }
    }

    void eachNewKeyNeedsFormat2AndIsReadFromFormat1() {
        const auto mapWith = [](const std::string& controller, const std::string& obstacle) {
            return readMap(R"({"obstacles": [{"id": 1, "carom": {"sensor": true)" + obstacle +
                           R"(}}], "carom": {"format": 1, "bodies": [{"id": 2, "shape": {"kind": "circle", )"
                           R"("radius": 1}, "controller": {"kind": "platformer")" +
                           controller + "}}]}}")
                .value()
                .map;
        };
        QCOMPARE(formatNeededBy(mapWith("", "")), 1);
        QCOMPARE(formatNeededBy(mapWith("", R"(, "ladder": true)")), 2);
        for (const std::string key : {R"("stepHeight": 0.25)", R"("dropThrough": true)",
                                      R"("jumpBuffer": 0.1)", R"("jumpCut": 0.5)", R"("climbSpeed": 5)"}) {
            const Map map = mapWith(", " + key, "");
            QCOMPARE(formatNeededBy(map), 2);
            QVERIFY(writeMap(map).find(key) != std::string::npos);
            QVERIFY(writeMap(mapWith("", "")).find(key.substr(0, key.find(':'))) == std::string::npos);
        }
    }
};

CAROM_TEST_SUITE(JumpTest)

} // namespace carom

#include "jump_test.moc"
