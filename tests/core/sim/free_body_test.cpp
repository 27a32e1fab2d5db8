#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"
#include "tests/support/scene.h"

#include <numbers>

namespace carom {

class FreeBodyTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheTrueParabola() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene(10);
            scene.world.motion = motion;
            const MapObject& ball = scene.ball({}, 0.5, {3, 4});
            test::Run run(scene);
            run.step(60);
            CAROM_COMPARE_POINT(run[ball].position, 3, -1, 1e-12);
            CAROM_COMPARE_POINT(run[ball].velocity, 3, -6, 1e-12);
        }
    }

    void bouncesOnceAtASeam_data() {
        QTest::addColumn<double>("origin");
        QTest::addColumn<double>("offSeam");
        for (const double origin : {0.0, 100'000.0}) {
            for (const double offSeam : {0.0, 1e-12, -1e-9, 1e-7, -1e-6, 1e-4}) {
                QTest::addRow("%g %g", origin, offSeam) << origin << offSeam;
            }
        }
    }

    void bouncesOnceAtASeam() {
        QFETCH(const double, origin);
        QFETCH(const double, offSeam);
        for (const Shape& shape : {Shape{Circle{0.5}}, Shape{Box{{1, 1}}}}) {
            // A box meets the seam with its leading corner.
            const double seam = origin + offSeam + (std::holds_alternative<Box>(shape) ? 0.5 : 0);
            test::Scene scene;
            scene.wall({seam, origin - 1}, {seam + 9, origin});
            scene.wall({seam - 9, origin - 1}, {seam, origin});
            MapObject& body = scene.ball({origin - 0.63, origin + 1.34}, 0.5, {3, -4}, 1);
            body.shapes = {{shape}};
            test::Run run(scene);
            std::size_t contacts = 0;
            for (int frame = 0; frame < 30; ++frame) {
                contacts += run.step().contacts.size();
            }
            QCOMPARE(contacts, 1U);
            CAROM_COMPARE_POINT(run[body].velocity, 3, 4, 1e-12);
            CAROM_COMPARE_POINT(run[body].position, origin + 0.87, origin + 1.66, 1e-6);
        }
    }

    void slidesOverFlushTiles() {
        for (const Shape& shape : {Shape{Circle{0.5}}, Shape{Box{{1, 1}}}}) {
            for (const double origin : {0.0, 100'000.0}) {
                test::Scene scene(45);
                for (int tile = -2; tile < 30; ++tile) {
                    scene.wall({origin + tile * 0.5, origin - 0.5}, {origin + (tile + 1) * 0.5, origin});
                }
                MapObject& body = scene.box({origin, origin + 0.5}, {1, 1}, {6, 0});
                body.shapes = {{shape}};
                test::Run run(scene);
                for (int frame = 0; frame < 100; ++frame) {
                    run.step();
                    QVERIFY(run[body].grounded);
                    QCOMPARE(run[body].velocity, (Vec2{6, 0}));
                }
                CAROM_COMPARE_POINT(run[body].position, origin + 10, origin + 0.5, 1e-6);
            }
        }
    }

    void aBulletStopsAtAThinWall() {
        test::Scene scene;
        scene.wall({10, -5}, {10.01, 5});
        const MapObject& bullet = scene.ball({}, 0.05, {1000, 0});
        test::Run run(scene);
        const Contact contact = run.step().contacts.at(0);
        CAROM_COMPARE_NEAR(contact.time, 0.597, 1e-12);
        QCOMPARE(contact.normal, (Vec2{-1, 0}));
        run.step(5);
        CAROM_COMPARE_POINT(run[bullet].position, 9.95, 0, 1e-12);
        QCOMPARE(run[bullet].velocity, Vec2{});
    }

    void twoBulletsMeetHeadOn() {
        test::Scene scene;
        const MapObject& left = scene.ball({-5, 0}, 0.05, {900, 0}, 1);
        scene.box({5, 0}, {0.1, 0.1}, {-900, 0});
        test::Run run(scene);
        run.step();
        CAROM_COMPARE_POINT(run[left].position, -10.1, 0, 1e-9);
    }

    void passingACornerOrAnEdgeIsNoContact() {
        for (const auto& [start, velocity] :
             {std::pair{Vec2{-3, 1.5}, Vec2{6, 0}}, {{-2.5, -0.5}, {3, 3}}, {{1.5, 4}, {0, -7}}}) {
            for (const bool otherMoves : {false, true}) {
                test::Scene scene;
                otherMoves ? scene.box({0.5, 0.5}, {1, 1}) : scene.wall({0, 0}, {1, 1});
                const MapObject& box = scene.box(start, {1, 1}, velocity);
                test::Run run(scene);
                for (int frame = 0; frame < 90; ++frame) {
                    QVERIFY(run.step().contacts.empty());
                }
                QCOMPARE(run[box].velocity, velocity);
            }
        }
    }

    void restsWithoutJitter() {
        test::Scene scene(45);
        scene.floor();
        scene.box({0, 0.5}, {1, 1}).mass = 3.7;
        scene.ball({3, 0.3}, 0.3, {}, 0.8);
        scene.ball({6, 0.3}, 0.3, {}, 1);
        scene.slope({10, 0}, 30, 9);
        scene.box({12.5, 0.5 + 3 / std::numbers::sqrt3}, {1, 1}).friction = 0.7;
        test::Run run(scene);
        const State start = run.state;
        for (int frame = 0; frame < 10'000; ++frame) {
            run.step();
            for (std::size_t i = 0; i < start.bodies.size(); ++i) {
                QCOMPARE(run.state.bodies[i].position, start.bodies[i].position);
                QCOMPARE(run.state.bodies[i].velocity, Vec2{});
            }
        }
    }

    void aBouncingBallComesToRest() {
        test::Scene scene(10);
        scene.floor();
        const MapObject& ball = scene.ball({0, 3}, 0.5, {}, 0.8);
        test::Run run(scene);
        run.step(600);
        QCOMPARE(run[ball].velocity, Vec2{});
        CAROM_COMPARE_POINT(run[ball].position, 0, 0.5, 1e-9);
    }

    void anElasticBallKeepsItsApex() {
        test::Scene scene(45);
        scene.floor();
        const MapObject& ball = scene.ball({0, 3.5}, 0.5, {}, 1);
        test::Run run(scene);
        double apex = 3;
        for (int bounces = 0; bounces < 500;) {
            if (!run.step().contacts.empty()) {
                CAROM_COMPARE_NEAR(apex, 3, 0.03);
                apex = 0;
                ++bounces;
            }
            apex = std::max(apex, run[ball].position.z - 0.5);
        }
    }

    void elasticBallsKeepTheirEnergy() {
        for (const auto& [gravity, speed] : {std::pair{0.0, 20.0}, {0.0, 0.02}, {10.0, 10.0}}) {
            Random random(9);
            test::Scene scene(gravity);
            scene.room({{0, 0}, {8, 8}}, 0.1);
            scene.solid({4, 7}, Circle{0.5});
            scene.solid({1, 7}, Box{{1, 0.5}, 30});
            for (int i = 0; i < 42; ++i) {
                const auto [row, column] = std::div(i, 7);
                scene
                    .ball({column + 1.0, row + 0.5}, random.between(0.3, 0.49),
                          test::randomPoint(random, speed), 1)
                    .mass = random.between(0.5, 4);
            }
            test::Run run(scene);
            const double before = run.energy();
            std::size_t contacts = 0;
            for (int frame = 0; frame < 1000; ++frame) {
                contacts += run.step().contacts.size();
            }
            QVERIFY(contacts > 10);
            CAROM_COMPARE_NEAR(run.energy() / before, 1, 1e-9);
        }
    }

    void aCollisionUsesMassesAndTheLargerRestitution() {
        test::Scene scene;
        MapObject& heavy = scene.ball({}, 0.5, {4, 0}, 0.5);
        heavy.mass = 3;
        const MapObject& light = scene.ball({2, 0}, 0.5, {}, 0.1);
        test::Run run(scene);
        run.step(30);
        CAROM_COMPARE_POINT(run[heavy].velocity, 2.5, 0, 1e-12);
        CAROM_COMPARE_POINT(run[light].velocity, 4.5, 0, 1e-12);
    }

    void theSmallerFrictionBrakes() {
        test::Scene scene(10);
        scene.floor().friction = 0.2;
        MapObject& crate = scene.box({0, 0.5}, {1, 1}, {5, 0});
        crate.friction = 0.9;
        test::Run run(scene);
        run.step(60);
        CAROM_COMPARE_POINT(run[crate].velocity, 3, 0, 1e-9);
        run.step(100);
        QCOMPARE(run[crate].velocity, Vec2{});
    }

    void eachResponseDoesWhatItSays() {
        for (const auto& [response, velocity] : {std::pair{Response::Bounce, Vec2{2.2, 4}},
                                                 {Response::Slide, {3, 0}},
                                                 {Response::Stop, {0, 0}},
                                                 {Response::Sensor, {3, -4}}}) {
            for (const Motion motion : test::allMotions) {
                test::Scene scene;
                scene.world.motion = motion;
                scene.floor();
                MapObject& ball = scene.ball({0, 1.01}, 0.5, {3, -4}, 1);
                ball.friction = 0.1;
                ball.response = response;
                test::Run run(scene);
                run.step(20);
                CAROM_COMPARE_POINT(run[ball].velocity, velocity.x, velocity.z, 1e-9);
            }
        }
    }

    void aCradlePassesTheBlowAlong() {
        test::Scene scene(10);
        scene.floor();
        const MapObject& first = scene.ball({-2.03, 0.5}, 0.5, {3, 0}, 1);
        for (int i = 0; i < 3; ++i) {
            scene.ball({i + 0.0, 0.5}, 0.5, {}, 1);
        }
        const MapObject& last = scene.ball({3, 0.5}, 0.5, {}, 1);
        test::Run run(scene);
        run.step(60);
        CAROM_COMPARE_POINT(run[first].velocity, 0, 0, 1e-9);
        CAROM_COMPARE_POINT(run[last].velocity, 3, 0, 1e-9);
    }

    void terrainIsSolidWhereTheServerHasIt() {
        test::Scene scene;
        scene.terrain = {4, 1, 2, {{0, 2, 0, 1}}};
        scene.wall({3, -1}, {4, 1}).height = {0.5, 3};
        const MapObject& ball = scene.ball({}, 0.5, {600, 0});
        test::Run run(scene);
        QCOMPARE(run.step().contacts.at(0).b, Party(Cell{3, 0}));
        CAROM_COMPARE_POINT(run[ball].position, 4.5, 0, 1e-12);
    }
};

CAROM_TEST_SUITE(FreeBodyTest)

} // namespace carom

#include "free_body_test.moc"
