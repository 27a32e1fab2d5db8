#include "core/geometry/sweep.h"
#include "tests/support/compare.h"
#include "tests/support/random_shapes.h"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

namespace carom {
namespace {

b2Vec2 toBox2d(Vec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.z)};
}

b2Transform box2dPlace(Vec2 position) {
    return {toBox2d(position), b2Rot(0)};
}

std::unique_ptr<b2Shape> box2dShape(const Convex& piece) {
    if (const auto* disc = std::get_if<Disc>(&piece)) {
        auto circle = std::make_unique<b2CircleShape>();
        circle->m_p = toBox2d(disc->centre);
        circle->m_radius = static_cast<float>(disc->radius);
        return circle;
    }
    const Outline outline(piece);
    std::vector<b2Vec2> corners;
    for (const Edge& edge : outline.edges()) {
        corners.push_back(toBox2d(edge.start));
    }
    auto polygon = std::make_unique<b2PolygonShape>();
    polygon->Set(corners.data(), static_cast<int>(corners.size()));
    polygon->m_radius = 0;
    return polygon;
}

double box2dDistance(const Convex& a, Vec2 offset, const Convex& b) {
    const auto shapeA = box2dShape(a);
    const auto shapeB = box2dShape(b);
    b2DistanceInput input{{}, {}, box2dPlace(offset), box2dPlace({}), true};
    input.proxyA.Set(shapeA.get(), 0);
    input.proxyB.Set(shapeB.get(), 0);
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance;
}

std::optional<double> box2dCast(const Convex& a, const Trajectory& path, const Convex& b) {
    const auto shapeA = box2dShape(a);
    const auto shapeB = box2dShape(b);
    b2ShapeCastInput input{{}, {}, box2dPlace({}), box2dPlace(path.start), toBox2d(path.velocity)};
    input.proxyA.Set(shapeB.get(), 0);
    input.proxyB.Set(shapeA.get(), 0);
    b2ShapeCastOutput output{};
    return b2ShapeCast(&output, &input) ? std::optional(output.lambda) : std::nullopt;
}

} // namespace

/// Box2D works in single precision, and its shape cast stops within a skin of the surface.
class Box2dAgreementTest : public QObject {
    Q_OBJECT

private slots:
    void distancesAgree() {
        Random random(5);
        for (int round = 0; round < 5000; ++round) {
            const Convex a = test::randomConvex(random);
            const Convex b = test::randomConvex(random);
            const Vec2 offset = test::randomPoint(random, 4);
            CAROM_COMPARE_NEAR(distance(a, offset, b), box2dDistance(a, offset, b), 1e-4);
        }
    }

    void raysAgree() {
        Random random(6);
        int hits = 0;
        for (int round = 0; round < 5000; ++round) {
            const Convex piece = test::randomConvex(random);
            const Vec2 from = directionAt(random.between(0, 360)) * 4;
            const Vec2 to = test::randomPoint(random, 2);
            b2RayCastOutput theirs{};
            const bool theyHit =
                box2dShape(piece)->RayCast(&theirs, {toBox2d(from), toBox2d(to), 1}, box2dPlace({}), 0);
            const auto ours = sweep(Disc{}, {from, to - from}, piece, 1);
            QCOMPARE(ours.has_value(), theyHit);
            if (ours) {
                ++hits;
                CAROM_COMPARE_NEAR(ours->time, theirs.fraction, 1e-4);
                CAROM_COMPARE_POINT(ours->contact.normal, theirs.normal.x, theirs.normal.y, 2e-3);
            }
        }
        QVERIFY(hits > 500);
    }

    void shapeCastsAgree() {
        constexpr double skin = 0.02;
        Random random(7);
        int hits = 0;
        for (int round = 0; round < 5000; ++round) {
            const Convex a = test::randomConvex(random);
            const Convex b = test::randomConvex(random);
            const Vec2 from = directionAt(random.between(0, 360)) * 6;
            const Trajectory path{from, test::randomPoint(random, 3) - from};
            const auto ours = sweep(a, path, b, 1);
            if (const auto theirs = box2dCast(a, path, b)) {
                ++hits;
                // Where they stop we are within their skin, and we have not hit much earlier.
                CAROM_COMPARE_NEAR(separation(a, path.at(*theirs), b).gap, 0, skin);
                QVERIFY(ours || distance(a, path.at(*theirs), b) > 0);
                QVERIFY(!sweep(a, path, b, *theirs, skin));
            } else {
                QVERIFY(!sweep(a, path, b, 1, skin));
            }
        }
        QVERIFY(hits > 1000);
    }
};

CAROM_TEST_SUITE(Box2dAgreementTest)

} // namespace carom

#include "box2d_test.moc"
