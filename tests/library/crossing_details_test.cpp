#include "carom/simulation.h"
#include "tests/support/compare.h"

namespace carom {
namespace {

constexpr ObjectId crossingBall{3};

/// A zone from x = 2 to 3, a wall at x = 5, and a ball with a radius of 0.25 m. A step takes a second.
Simulation crossingRange(const std::string& world = "", const std::string& zone = "") {
    return Simulation(Level::parse(
        R"({"obstacles": [{"id": 1, "bounds": {"min": {"x": 2, "z": -9}, "max": {"x": 3, "y": 2, "z": 9}},)"
        R"( "carom": {"sensor": true)" +
        zone +
        R"(}},)"
        R"({"id": 2, "bounds": {"min": {"x": 5, "z": -9}, "max": {"x": 6, "y": 2, "z": 9}}}],)"
        R"( "carom": {"world": {"tickRate": 1)" +
        world +
        R"(}, "bodies": [)"
        R"({"id": 3, "position": {}, "shape": {"kind": "circle", "radius": 0.25}, "restitution": 1}]}})"));
}

std::vector<CrossingDetail> crossingsOfShot(Simulation& run, Vec2 from, Vec2 velocity) {
    run.place(crossingBall, from, velocity);
    run.step();
    return run.crossingDetails();
}

bool crossesAt(const CrossingDetail& crossing, bool entered, double time, Vec2 point, Vec2 position) {
    return crossing.body == crossingBall && crossing.entered == entered &&
           std::abs(crossing.time - time) < 1e-6 && length(crossing.point - point) < 1e-6 &&
           length(crossing.position - position) < 1e-6;
}

} // namespace

class CrossingDetailsTest : public QObject {
    Q_OBJECT

private slots:
    void aFallingBallPassesWithinOneStep() {
        Simulation run = crossingRange(R"(, "gravity": {"z": -2})");
        const std::vector<CrossingDetail> found = crossingsOfShot(run, {}, {4, 0});
        QCOMPARE(found.size(), 2U);
        const double in = 1.75 / 4;
        const double out = 3.25 / 4;
        QVERIFY(crossesAt(found[0], true, in, {2, -in * in}, {1.75, -in * in}));
        QVERIFY(crossesAt(found[1], false, out, {3, -out * out}, {3.25, -out * out}));
        QVERIFY(run.crossings().at(0).entered && !run.crossings().at(1).entered);
    }

    void aBallLeavesAndThenBounces() {
        Simulation run = crossingRange();
        const std::vector<CrossingDetail> found = crossingsOfShot(run, {}, {5.5, 0});
        QVERIFY(crossesAt(found.at(1), false, 3.25 / 5.5, {3, 0}, {3.25, 0}));
    }

    void aBallThatBouncesBackThroughLeavesByTheNearSide() {
        Simulation run = crossingRange();
        const std::vector<CrossingDetail> found = crossingsOfShot(run, {}, {10, 1});
        QVERIFY(crossesAt(found.at(0), true, 0.175, {2, 0.175}, {1.75, 0.175}));
        QVERIFY(crossesAt(found.at(1), false, 0.775, {2, 0.775}, {1.75, 0.775}));
    }

    void aBallLeavesInALaterStep() {
        Simulation run = crossingRange();
        QCOMPARE(crossingsOfShot(run, {}, {2.6, 0}).size(), 1U);
        run.step();
        QVERIFY(crossesAt(run.crossingDetails().at(0), false, 0.25, {3, 0}, {3.25, 0}));
        run.place(crossingBall, {}, {});
        run.step();
        QVERIFY(run.crossingDetails().empty());
    }

    void aMovingSensorPassesOverABall() {
        Simulation run = crossingRange("", R"(, "path": {"points": [{"x": -9, "z": 0}], "speed": 4})");
        const std::vector<CrossingDetail> found = crossingsOfShot(run, {}, {});
        QVERIFY(crossesAt(found.at(0), true, 1.75 / 4, {0.25, 0}, {}));
        QVERIFY(crossesAt(found.at(1), false, 3.25 / 4, {-0.25, 0}, {}));
    }

    void aBallThatWasPlacedOutsideLeftAtOnce() {
        Simulation run = crossingRange();
        crossingsOfShot(run, {2.5, 0}, {});
        QVERIFY(crossesAt(crossingsOfShot(run, {-4, 0}, {1, 0}).at(0), false, 0, {-4, 0}, {-4, 0}));
    }

    void substepsGiveTheTestThatNoticed() {
        Simulation run = crossingRange(R"(, "motion": "substeps")");
        const std::vector<CrossingDetail> found = crossingsOfShot(run, {}, {4, 0});
        QVERIFY(crossesAt(found.at(0), true, 0.5, {2, 0}, {2, 0}));
        QVERIFY(crossesAt(found.at(1), false, 1, {4, 0}, {4, 0}));
    }
};

CAROM_TEST_SUITE(CrossingDetailsTest)

} // namespace carom

#include "crossing_details_test.moc"
