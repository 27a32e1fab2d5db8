#include "core/geometry/sweep.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"

namespace carom {

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheTimePointAndNormal() {
        const Convex rock = Aabb{{12.5, 0}, {15, 3}};
        const auto corner = sweep(Disc{{}, 0.5}, {{12.02, 3.64}, {0.3, -0.4}}, rock, 1);
        CAROM_COMPARE_NEAR(corner->time, 0.6, 1e-12);
        CAROM_COMPARE_POINT(corner->contact.normal, -0.6, 0.8, 1e-12);
        CAROM_COMPARE_POINT(corner->contact.point, 12.5, 3, 1e-12);

        const auto side = sweep(Aabb{{-1, -1}, {1, 1}}, {{1.5, 1}, {20, 0}}, rock, 1);
        QCOMPARE(side->time, 0.5);
        QCOMPARE(side->contact.normal, (Vec2{-1, 0}));
        QCOMPARE(side->contact.point, (Vec2{12.5, 1}));

        QCOMPARE(sweep(Disc{{}, 1}, {{-5, 0}, {4, 0}}, Disc{{}, 2}, 1)->time, 0.5);
        QCOMPARE(sweep(Disc{{}, 0.5}, {{13, 8.5}, {}, {0, -10}}, rock, 2)->time, 1);
    }

    void grazingIsNoImpact() {
        const Convex box = Aabb{{0, 0}, {1, 1}};
        QVERIFY(!sweep(box, {{-3, 1}, {9, 0}}, box, 1));
        QVERIFY(!sweep(box, {{-3, -1}, {4, 4}}, box, 1));
        QVERIFY(!sweep(Disc{{}, 1}, {{-3, 2}, {9, 0}}, box, 1));
        QVERIFY(!sweep(Disc{{}, 1}, {{-3, 2}, {9, 0}}, Disc{{}, 1}, 1));
        QVERIFY(!sweep(box, {{-3, 1 - 1e-8}, {9, 0}}, box, 1, 1e-7));
    }

    void fromAnOverlapOnlyGoingDeeperIsAnImpact() {
        const Convex floor = Aabb{{-5, -1}, {5, 0}};
        for (const Convex& piece : {Convex{Disc{{}, 1}}, Convex{Aabb{{-1, -1}, {1, 1}}}}) {
            QVERIFY(!sweep(piece, {{0, 0.75}, {1, 0}}, floor, 1, 1e-7));
            QCOMPARE(sweep(piece, {{0, 0.75}, {1, -0.1}}, floor, 1, 1e-7)->time, 0);
            QCOMPARE(sweep(piece, {{0, 0.75}, {0, 1}, {0, -4}}, floor, 1, 1e-7)->time, 0.5);
        }
    }

    void agreesWithFineSampling() {
        constexpr int samples = 400;
        Random random(4);
        int hits = 0;
        for (int round = 0; round < 3000; ++round) {
            const Convex a = test::randomConvex(random);
            const Convex b = test::randomConvex(random);
            Trajectory path{test::randomPoint(random, 3), test::randomPoint(random, 6)};
            path.acceleration = round % 2 == 0 ? Vec2{} : test::randomPoint(random, 25);
            if (overlaps(a, path.start, b)) {
                continue;
            }
            const auto impact = sweep(a, path, b, 1, round % 4 < 2 ? 0 : 1e-7);
            for (int i = 0; i <= samples && (!impact || i < impact->time * samples); ++i) {
                QVERIFY2(separation(a, path.at(1.0 * i / samples), b).gap > -1e-6,
                         qPrintable(QString::number(round)));
            }
            if (impact) {
                ++hits;
                CAROM_COMPARE_NEAR(separation(a, path.at(impact->time), b).gap, 0, 1e-6);
                CAROM_COMPARE_NEAR(gapAlong(a, path.at(impact->time), b, impact->contact.normal), 0, 1e-6);
                CAROM_COMPARE_NEAR(distance(Disc{}, impact->contact.point - path.at(impact->time), a), 0,
                                   1e-6);
                QVERIFY(dot(path.velocityAt(impact->time), impact->contact.normal) < 0);
            }
        }
        QVERIFY(hits > 300);
    }
};

CAROM_TEST_SUITE(SweepTest)

} // namespace carom

#include "sweep_test.moc"
