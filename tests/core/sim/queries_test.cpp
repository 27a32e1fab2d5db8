#include "core/sim/queries.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"
#include "tests/support/scene.h"

namespace carom {

class QueriesTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatIsAtAPointOrInAShape() {
        test::Scene scene;
        const Party notch = scene.solid({}, Polygon{{{0, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 4}}}).id;
        MapObject& zone = scene.wall({0, 0}, {1, 1});
        zone.sensor = true;
        const Party ball = scene.ball({9, 0}, 1, {60, 0}).id;
        test::Run run(scene);
        run.step();
        const Queries queries(run.world, run.state);

        QCOMPARE(queries.atPoint({1, 1}), std::vector{notch});
        QCOMPARE(queries.atPoint({3, 1}), std::vector{notch});
        QVERIFY(queries.atPoint({2, 3}).empty());
        QVERIFY(queries.atPoint({4, 1}).empty());
        QCOMPARE(queries.atPoint({4 - 1e-9, 1}), std::vector{notch});
        QCOMPARE(queries.atPoint({0.5, 0.5}, {.sensors = true}), (std::vector<Party>{notch, zone.id}));
        QCOMPARE(queries.atPoint({10.5, 0}), std::vector{ball});

        QCOMPARE(queries.overlapping(Aabb{{-9, -9}, {20, 9}}), (std::vector{notch, ball}));
        QCOMPARE(queries.overlapping(Aabb{{-9, -9}, {20, 9}}, {.layers = 2}), std::vector{ball});
        QVERIFY(queries.overlapping(Aabb{{4, 0}, {9, 1}}).empty());
        QVERIFY(Queries(run.world).overlapping(Disc{{10, 0}, 1}).empty());
    }

    void aRayCannotSlipThroughASeam() {
        test::Scene scene;
        scene.terrain = {4, 1, 1, {{1, 1, 1, 1}}};
        const test::Run run(scene);
        const Queries queries(run.world);
        const auto hit = queries.castRay({1.5, 4.5}, {1.5, -3.5});
        QCOMPARE(hit->fraction, 0.5);
        QCOMPARE(hit->normal, (Vec2{0, 1}));
        QCOMPARE(hit->point, (Vec2{1.5, 0.5}));
        QVERIFY(!queries.castRay({1, 0.5}, {2, 3}));
        QCOMPARE(queries.castRay({1, 0}, {1, 3})->fraction, 0);
        QVERIFY(!queries.castRay({1.5, 4.5}, {1.5, -3.5}, {.layers = 2}));
    }

    void aShapeSlidesAlongWhatItRestsOn() {
        test::Scene scene;
        scene.terrain = {4, 2, 1, {{1, 1, 1, 1}, {0, 0, 0, 1}}};
        const test::Run run(scene);
        const auto hit = Queries(run.world).castShape(Disc{{0, 1}, 0.5}, {4, 0});
        QCOMPARE(hit->party, Party(Cell{3, 1}));
        QCOMPARE(hit->fraction, 0.5);
        QCOMPARE(hit->normal, (Vec2{-1, 0}));
    }

    void aCastEndsWhereOverlapBegins() {
        Random random(11);
        test::Scene scene;
        for (int i = 0; i < 40; ++i) {
            const Vec2 place = test::randomPoint(random, 12);
            scene.add(i % 3 == 0 ? makeBody("b", place, test::randomShape(random, 2))
                                 : makeObstacle("o", place, test::randomShape(random, 3)));
        }
        const test::Run run(scene);
        const Queries queries(run.world, run.state);
        for (int round = 0; round < 300; ++round) {
            const Shape shape = round % 2 == 0 ? Shape{Circle{0.4}} : Shape{Box{{1, 0.5}, 20}};
            const Vec2 from = test::randomPoint(random, 12);
            const Vec2 move = test::randomPoint(random, 8);
            const auto at = [&](double fraction) {
                return test::piecesOfShape(shape, from + move * fraction).at(0);
            };
            const auto hit = queries.castShape(at(0), move);
            for (int i = 0; i < 100 * (hit ? hit->fraction : 1); ++i) {
                QVERIFY(queries.overlapping(at(i / 100.0)).empty());
            }
            if (hit) {
                QCOMPARE(std::ranges::count(queries.overlapping(at(hit->fraction + 1e-7)), hit->party), 1);
            }
        }
    }
};

CAROM_TEST_SUITE(QueriesTest)

} // namespace carom

#include "queries_test.moc"
