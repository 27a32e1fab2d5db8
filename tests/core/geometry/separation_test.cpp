#include "core/geometry/polygon.h"
#include "core/geometry/sweep.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"

#include <numbers>

namespace carom {

class SeparationTest : public QObject {
    Q_OBJECT

private slots:
    void boxAgainstBox() {
        const Separation found = separation(Aabb{{0, 0}, {2, 2}}, {3, 0.75}, Aabb{{0, 0}, {4, 1}});
        QCOMPARE(found.gap, -0.25);
        QCOMPARE(found.normal, (Vec2{0, 1}));
        QCOMPARE(found.point, (Vec2{3.5, 1}));
    }

    void circleAgainstCircle() {
        const Separation found = separation(Convex{Disc{{}, 3}}, {3, 4}, Disc{{}, 2.5});
        QCOMPARE(found.gap, -0.5);
        QCOMPARE(found.normal, (Vec2{0.6, 0.8}));
        QCOMPARE(found.point, (Vec2{1.5, 2}));
    }

    void circleAgainstBox() {
        const Convex ball = Disc{{}, 1};
        const Convex box = Aabb{{0, 0}, {4, 2}};
        const Separation face = separation(ball, {1, 2.5}, box);
        QCOMPARE(face.gap, -0.5);
        QCOMPARE(face.point, (Vec2{1, 2}));

        const Separation corner = separation(ball, {-0.3, 2.4}, box);
        QCOMPARE(corner.gap, -0.5);
        CAROM_COMPARE_POINT(corner.normal, -0.6, 0.8, 1e-15);
        QCOMPARE(corner.point, (Vec2{0, 2}));

        const Separation inside = separation(ball, {3.75, 1}, box);
        QCOMPARE(inside.gap, -1.25);
        QCOMPARE(inside.normal, (Vec2{1, 0}));

        const Separation reversed = separation(box, {-1, -2.5}, ball);
        QCOMPARE(reversed.normal, (Vec2{0, -1}));
        QCOMPARE(reversed.point, (Vec2{0, -1}));
    }

    void touchingIsNotOverlapping() {
        const Convex box = Aabb{{-1, -1}, {1, 1}};
        const Convex circle = Disc{{}, 1};
        const Convex diamond = Hull(std::array{Vec2{0, -1}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}});
        const std::vector<std::tuple<Convex, Vec2, Convex>> touching{
            {box, {2, 0.5}, box},          {box, {2, 2}, box},       {circle, {0, 2}, circle},
            {Disc{{}, 4}, {3, 4}, circle}, {circle, {-2, 0.5}, box}, {Disc{{}, 5}, {4, 5}, box},
            {box, {0.5, 2}, circle},       {diamond, {0, 2}, box},   {diamond, {1, 1}, diamond},
            {circle, {2, 0}, diamond}};
        for (const auto& [a, offset, b] : touching) {
            QVERIFY(!overlaps(a, offset, b));
            QVERIFY(overlaps(a, offset, b, Touching::Overlaps));
            QCOMPARE(distance(a, offset, b), 0);
            const Vec2 closer = -offset / length(offset) * 1e-9;
            QVERIFY(overlaps(a, offset + closer, b));
            QVERIFY(!overlaps(a, offset - closer, b, Touching::Overlaps));
            QVERIFY(!sweep(a, {offset * 2, -offset}, b, 1));
            QVERIFY(sweep(a, {offset * 2, closer - offset}, b, 1));
        }
    }

    void theDepthIsTheShortestWayOut() {
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            const Convex a = test::randomConvex(random);
            const Convex b = test::randomConvex(random);
            const Vec2 offset = test::randomPoint(random, 1);
            const Separation found = separation(a, offset, b);
            if (found.gap < -1e-6) {
                QVERIFY(!overlaps(a, offset + found.normal * (1e-9 - found.gap), b));
                QVERIFY(overlaps(a, offset + directionAt(random.between(0, 360)) * (-found.gap - 1e-9), b));
                CAROM_COMPARE_NEAR(separation(Disc{}, found.point, b).gap, 0, 1e-9);
            }
        }
    }

    void polygonsOfManyPointsAgreeWithEveryAxisTried() {
        Random random(5);
        const auto ellipse = [&random] {
            const Vec2 radii{random.between(0.2, 2), random.between(0.2, 2)};
            const Vec2 turn = directionAt(random.between(0, 360));
            std::vector<Vec2> corners(20 + random.below(200));
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Vec2 onCircle =
                    directionAt(360.0 * static_cast<double>(i) / static_cast<double>(corners.size()));
                corners[i] = turn * (onCircle.x * radii.x) + perpendicular(turn) * (onCircle.z * radii.z);
            }
            return Hull(corners);
        };
        const auto widestGap = [](const Hull& faces, const Hull& corners, Vec2 offset) {
            double widest = -1e9;
            for (const Edge& face : faces.edges()) {
                double gap = 1e9;
                for (const Edge& corner : corners.edges()) {
                    gap = std::min(gap, dot(corner.start + offset - face.start, face.normal));
                }
                widest = std::max(widest, gap);
            }
            return widest;
        };
        for (int round = 0; round < 100; ++round) {
            const Hull a = ellipse();
            const Hull b = ellipse();
            const Vec2 offset = test::randomPoint(random, 2);
            const double expected = std::max(widestGap(b, a, offset), widestGap(a, b, -offset));
            const double gap = separation(a, offset, b).gap;
            QVERIFY(expected < 0 ? std::abs(gap - expected) < 1e-9 : gap >= expected - 1e-9);
        }
    }

    void convexPiecesAreExactlyThePolygon() {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const Polygon polygon = test::randomPolygon(random, 2);
            QVERIFY(isSimplePolygon(polygon.points));
            const std::vector<Convex> pieces = test::piecesOfShape(polygon);
            for (int sample = 0; sample < 60; ++sample) {
                const Vec2 point = test::randomPoint(random, 2);
                int crossings = 0;
                for (std::size_t i = 0; i < polygon.points.size(); ++i) {
                    crossings += segmentsMeet(point, {9, 7}, polygon.points[i],
                                              polygon.points[(i + 1) % polygon.points.size()])
                                     ? 1
                                     : 0;
                }
                QCOMPARE(std::ranges::count_if(
                             pieces, [&](const Convex& piece) { return overlaps(Disc{}, point, piece); }),
                         crossings % 2);
            }
        }
    }

    void polygonsMayHaveStraightAndRepeatedPoints() {
        const std::vector<Vec2> comb{{0, 0}, {1, 0}, {2, 0}, {2, 0}, {5, 0}, {5, 2}, {4, 2}, {4, 1}, {3, 1},
                                     {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}, {0, 0}};
        QVERIFY(isSimplePolygon(comb));
        double area = 0;
        for (const std::vector<Vec2>& piece : splitIntoConvex(comb)) {
            area += signedArea(piece);
        }
        QCOMPARE(area, 8);
        QVERIFY(!isSimplePolygon(std::array{Vec2{0, 0}, Vec2{1, 1}, Vec2{2, 2}}));
        QVERIFY(!isSimplePolygon(std::array{Vec2{0, 0}, Vec2{2, 0}, Vec2{1, 0}, Vec2{1, 1}}));
    }

    void directionsMatchTheLibraryAndAreExactAtQuarterTurns() {
        for (int tenths = -7200; tenths <= 7200; tenths += 7) {
            const double radians = tenths * std::numbers::pi / 1800;
            CAROM_COMPARE_POINT(directionAt(tenths / 10.0), std::cos(radians), std::sin(radians), 1e-14);
        }
        QCOMPARE(directionAt(-270), (Vec2{0, 1}));
        QCOMPARE(directionAt(540), (Vec2{-1, 0}));
    }
};

CAROM_TEST_SUITE(SeparationTest)

} // namespace carom

#include "separation_test.moc"
