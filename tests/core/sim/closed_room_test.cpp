#include "tests/support/compare.h"
#include "tests/support/random_room.h"
#include "tests/support/random_shapes.h"

namespace carom {
namespace {

/// Empty when all is well.
QString faultIn(const test::Run& run, const std::vector<Convex>& floor) {
    for (const Body& body : run.state.bodies) {
        const BodyDefinition& definition = run.world.bodies()[body.definition];
        const QString name =
            QStringLiteral("body %1 in frame %2 ").arg(toInteger(definition.id)).arg(run.state.frame);
        if (!std::isfinite(lengthSquared(body.position) + lengthSquared(body.velocity))) {
            return name + "is not finite";
        }
        const Convex& first = definition.collider.pieces().front();
        if (std::ranges::none_of(
                floor, [&](const Convex& piece) { return overlaps(first, body.position, piece); })) {
            return name + "has left the room";
        }
        std::vector<ItemIndex> near;
        run.world.pieceIndex().query(definition.collider.bounds().moved(body.position), near);
        for (const ItemIndex piece : near) {
            for (const Convex& own : definition.collider.pieces()) {
                if (!run.world.fixtureOf(piece).surface.oneWay &&
                    separation(own, body.position, run.world.pieces()[piece].convex).gap < -1e-5) {
                    return name + "is inside a solid";
                }
            }
        }
    }
    return {};
}

} // namespace

class ClosedRoomTest : public QObject {
    Q_OBJECT

private slots:
    /// CAROM_ROOMS=1000 asks for the full run.
    void nothingEscapes() {
        const int asked = qEnvironmentVariableIntValue("CAROM_ROOMS");
        for (int seed = 1; seed <= (asked > 0 ? asked : 40); ++seed) {
            const test::RandomRoom room(seed);
            const std::vector<Convex> floor = test::piecesOfShape(room.inside);
            test::Run run(room.scene);
            while (run.state.frame < 120) {
                run.step(1, test::RandomRoom::inputAt(run.state.frame));
                const QString fault = faultIn(run, floor);
                QVERIFY2(fault.isEmpty(), qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(fault)));
            }
        }
    }

    void broadphasesTracesAndSnapshotsChangeNothing() {
        for (int seed = 1; seed <= 15; ++seed) {
            test::RandomRoom room(seed);
            room.scene.world.motion = seed <= 4 ? test::allMotions.at(seed - 1) : Motion::Continuous;
            room.scene.world.touchingCounts = seed % 3 == 0;
            test::Run grid(room.scene);
            room.scene.world.gridCellSize = 0.3;
            test::Run traced(room.scene);
            room.scene.world.broadphase = Broadphase::Quadtree;
            test::Run quadtree(room.scene);
            room.scene.world.broadphase = Broadphase::Brute;
            test::Run brute(room.scene);
            while (grid.state.frame < 60) {
                const Input input = test::RandomRoom::inputAt(grid.state.frame);
                State restored = grid.state;
                Stepper().step(restored, grid.world, input);
                const std::size_t contacts = grid.step(1, input).contacts.size();
                const std::size_t responses =
                    test::eventsIn<trace::Responded>(traced.tracedStep(input)).size();
                // A sleeper's contacts need no response.
                QVERIFY(responses <= contacts && responses + grid.state.sleep.warmStart.size() >= contacts);
                quadtree.step(1, input);
                brute.step(1, input);
                for (const State* other : {&restored, &traced.state, &quadtree.state, &brute.state}) {
                    QVERIFY2(*other == grid.state,
                             qPrintable(QStringLiteral("seed %1, frame %2").arg(seed).arg(grid.state.frame)));
                }
            }
        }
    }
};

CAROM_TEST_SUITE(ClosedRoomTest)

} // namespace carom

#include "closed_room_test.moc"
