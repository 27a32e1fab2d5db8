#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {
namespace {

/// A floor, a wall at X = 5, and a ram whose face would go from X = 0 to that wall.
test::Scene sceneWithRam() {
    test::Scene scene(45);
    scene.floor();
    scene.wall({5, 0}, {6, 5});
    scene.wall({-1, 0}, {0, 2}).path = {{{5, 0}}, 2};
    return scene;
}

double firstPlatformAt(const test::Run& run, double Vec2::* axis) {
    return offsetOf(run.world.platforms().front(), run.state, run.world).*axis;
}

/// Where a top-down character stays when it is held downward from (0.2, 2); nothing if it shakes.
std::optional<Vec2> restOfHeldCharacter(test::Scene scene, const Shape& shape) {
    MapObject& player = scene.character({0.2, 2}, ControllerKind::TopDown);
    player.shapes = {{shape}};
    test::Run run(scene);
    run.step(60, {{0, -1}});
    const Vec2 rest = run[player].position;
    for (int frame = 0; frame < 5; ++frame) {
        run.step(1, {{0, -1}});
        if (length(run[player].position - rest) > 1e-7) {
            return std::nullopt;
        }
    }
    return rest;
}

} // namespace

class PushingTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyPushesWhatCarriesThem() {
        constexpr std::array<std::uint8_t, 9> alpha{0, 0, 255, 0, 0, 255, 255, 255, 255};
        const std::array<Shape, 2> carts{
            Polygon{{{-1, -0.9}, {1, -0.9}, {1, 0.9}, {0.8, 0.9}, {0.8, -0.3}, {-1, -0.3}}},
            Mask{std::make_shared<Bitmap>(Bitmap::fromAlpha(3, 3, alpha)), 0.6}};
        for (const Motion motion : test::allMotions) {
            for (const Shape& shape : carts) {
                test::Scene scene(45);
                scene.world.motion = motion;
                scene.floor();
                const MapObject& cart = scene.add(makeBody("cart", {0, 0.9}, shape));
                const MapObject& player = scene.character({-0.4, 1.1});
                test::Run run(scene);
                run.step(60, test::walkRight);
                CAROM_COMPARE_POINT(run[cart].position, 0, 0.9, 1e-6);
                CAROM_COMPARE_POINT(run[player].velocity, 0, 0, 1e-9);
                QVERIFY(run[player].position.x > -0.3);
            }
        }
    }

    void aRamWaitsForACharacterThatItPins() {
        test::Scene scene = sceneWithRam();
        const MapObject& player = scene.character({2, 0.5});
        test::Run run(scene);
        const StepReport& report = run.step(128);
        CAROM_COMPARE_POINT(run[player].position, 4.5, 0.5, 1e-6);
        QVERIFY(std::abs(firstPlatformAt(run, &Vec2::x) - 4) < 1e-6);
        QVERIFY(run[player].stuck);
        QCOMPARE(report.crushes.size(), 1U);
        QCOMPARE(report.crushes.front().body, player.id);

        // It jumps clear of the ram, which goes on from where it waited.
        run.step(20, test::jumpUp);
        QVERIFY(!run[player].stuck);
        QVERIFY(!run.state.platforms.front().waiting);
        QVERIFY(firstPlatformAt(run, &Vec2::x) > 4.01 && firstPlatformAt(run, &Vec2::x) < 4.5);
    }

    void aRamPinsARowSideBySide() {
        for (const int crates : {2, 4}) {
            test::Scene scene = sceneWithRam();
            for (int i = 0; i < crates; ++i) {
                scene.box({0.6 + 1.1 * i, 0.5}, {1, 1}).mass = 1 + 9 * (i % 2);
            }
            test::Run run(scene);
            run.step(120);
            for (int i = 0; i < crates; ++i) {
                CAROM_COMPARE_POINT(run.state.bodies[i].position, 5.5 - crates + i, 0.5, 1e-5);
                QVERIFY(run.state.bodies[i].stuck);
            }
        }
    }

    void aPinReportsBothItsSidesInEveryFrame() {
        test::Scene scene = sceneWithRam();
        const MapObject& crate = scene.box({2, 0.5}, {1, 1});
        test::Run run(scene);
        run.step(120);
        while (run.state.frame < 125) {
            const std::vector<Contact>& contacts = run.step().contacts;
            for (const double side : {-1.0, 1.0}) {
                QVERIFY(std::ranges::any_of(contacts, [&](const Contact& contact) {
                    return contact.a == crate.id && contact.normal == Vec2{side, 0};
                }));
            }
        }
    }

    void aLongRowIsPushedToTheWall() {
        constexpr int crates = 150;
        test::Scene scene;
        scene.wall({-1, 0}, {0, 1}).path = {{{5, 0}}, 3};
        scene.wall({crates + 1.0, 0}, {crates + 2.0, 1});
        for (int i = 0; i < crates; ++i) {
            scene.box({0.5 + i, 0.5}, {1, 1});
        }
        test::Run run(scene);
        QVERIFY(run.step(19).crushes.empty());
        QVERIFY(std::abs(firstPlatformAt(run, &Vec2::x) - 0.95) < 1e-6);
        QCOMPARE(run.step(10).crushes.size(), std::size_t{crates});
        QVERIFY(std::abs(firstPlatformAt(run, &Vec2::x) - 1) < 1e-4);
    }

    void aPinchedBallIsNotFired() {
        for (const double height : {0.3, 0.6, 0.9, 0.97}) {
            test::Scene scene(45);
            scene.floor();
            scene.wall({5, 0}, {6, 50});
            scene.wall({-1, 0}, {0, height / 2}).path = {{{5, 0}}, 5};
            const MapObject& ball = scene.ball({4.5, 0.5}, 0.5);
            test::Run run(scene);
            while (run.state.frame < 120) {
                run.step();
                QVERIFY(length(run[ball].velocity) <= 3 * 5 + 1e-6);
            }
        }
    }

    void aOneWayLiftWaitsAtACeilingAsASolidOneDoes() {
        for (const bool isOneWay : {false, true}) {
            test::Scene scene(45);
            MapObject& lift = scene.wall({-2, -0.5}, {2, 0});
            lift.path = {{{0, 2.5}}, 2};
            lift.oneWay = isOneWay;
            scene.wall({-5, 3}, {5, 4});
            const MapObject& player = scene.character({0, 0.5});
            test::Run run(scene);
            run.step(150);
            CAROM_COMPARE_POINT(run[player].position, 0, 2.5, 1e-6);
            QVERIFY(run[player].stuck);
            QVERIFY(std::abs(firstPlatformAt(run, &Vec2::z) - 2) < 1e-6);
        }
    }

    void aHeldCharacterRestsInAWideCorner() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene;
            scene.world.motion = motion;
            for (const double side : {-1.0, 1.0}) {
                scene.solid({}, Polygon{{{0, 0}, {4 * side, 2}, {4 * side, -1}, {0, -1}}});
            }
            const std::optional<Vec2> ball = restOfHeldCharacter(scene, Circle{0.5});
            const std::optional<Vec2> box = restOfHeldCharacter(scene, Box{{1, 1}});
            QVERIFY(ball && box);
            // Split-axis motion does not slide along a slope.
            if (motion != Motion::SplitAxis) {
                CAROM_COMPARE_POINT(*ball, 0, std::sqrt(1.25) / 2, 1e-6);
                CAROM_COMPARE_POINT(*box, 0, 0.75, 1e-6);
            }
        }
    }

    void aHeldCharacterRestsBetweenPillars() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene;
            scene.world.motion = motion;
            scene.solid({-1.3, 0}, Circle{1});
            scene.solid({1.3, 0}, Circle{1});
            QVERIFY(restOfHeldCharacter(scene, Circle{0.5}));
            QVERIFY(restOfHeldCharacter(scene, Box{{1, 1}}));
        }
    }
};

CAROM_TEST_SUITE(PushingTest)

} // namespace carom

#include "pushing_test.moc"
