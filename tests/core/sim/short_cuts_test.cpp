#include "core/geometry/sweep.h"
#include "core/sim/step/solver/constraint_lanes.h"
#include "core/sim/step/solver/islands.h"
#include "tests/support/compare.h"
#include "tests/support/random_room.h"
#include "tests/support/random_shapes.h"
#include "tests/support/vector_widths.h"

namespace carom {

/// Each fast path against the plain one.
class ShortCutsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { test::useVectorWidth(test::anyVectorWidth); }

    void aCrowdRunsAsUnderBruteForceAndATrace_data() { test::addVectorWidths(); }

    void aCrowdRunsAsUnderBruteForceAndATrace() {
        QFETCH(const test::VectorWidth, width);
        test::useVectorWidth(width);
        for (int seed = 0; seed < 10; ++seed) {
            const bool falls = seed >= 5;
            test::Scene scene = test::randomCrowd(seed, 12, 12, falls ? 0.4 : 1);
            scene.world.motion = test::allMotions.at(seed % 5);
            scene.world.gravity = {0, falls ? -60.0 : 0};
            scene.box({3.5, 3.5}, {0.2, 0.2}, {300, 70});
            scene.ball({5.5, 5.5}, 0.1, {1, 2}).response = Response::Slide;
            test::Run fast(scene);
            scene.world.broadphase = Broadphase::Brute;
            test::Run plain(scene);
            while (fast.state.frame < (seed == 9 ? 60 : 15)) {
                std::vector<Contact> traced;
                for (const auto& event : test::eventsIn<trace::Responded>(plain.tracedStep())) {
                    traced.push_back(event.contact);
                }
                QCOMPARE(fast.step().contacts, traced);
                QCOMPARE(fast.state, plain.state);
            }
            QVERIFY(seed != 9 || fast.state.warmStart.size() > 100);
        }
    }

    void bundledLinksSolveAsSingleOnes_data() { test::addVectorWidths(); }

    void bundledLinksSolveAsSingleOnes() {
        QFETCH(const test::VectorWidth, width);
        test::useVectorWidth(width);
        Random random(1);
        solver::ConstraintLanes lanes;
        for (const int count : {3, 30, 300}) {
            std::vector<solver::SolverBody> nodes;
            for (int i = 0; i <= count; ++i) {
                nodes.push_back(
                    {test::randomPoint(random, 1), i % 9 == 2 || i == count ? 0 : random.between(0.1, 2)});
            }
            std::vector<solver::ContactConstraint> links;
            while (std::ssize(links) < 40 + 2 * count) {
                const auto a = static_cast<std::uint32_t>(random.below(count));
                const auto b = static_cast<std::uint32_t>(random.below(count + 1));
                if (a != b && nodes[a].inverseMass > 0) {
                    links.push_back({a,
                                     b,
                                     directionAt(random.between(0, 360)),
                                     1 / (nodes[a].inverseMass + nodes[b].inverseMass),
                                     random.between(-0.2, 0),
                                     random.unit(),
                                     {random.unit(), 0}});
                }
            }
            std::vector<solver::SolverBody> plainNodes = nodes;
            std::vector<solver::ContactConstraint> plainLinks = links;
            solver::Islands islands;
            islands.find(nodes, links);
            for (const solver::Islands::Island& island : islands.all()) {
                solver::solve(nodes, links, islands.membersOf(island), 20, lanes);
                solver::solveInTurn(plainNodes, plainLinks, islands.membersOf(island), 20);
            }
            QVERIFY(std::ranges::equal(nodes, plainNodes, {}, &solver::SolverBody::motion,
                                       &solver::SolverBody::motion));
            const auto pushOf = [](const solver::ContactConstraint& link) {
                return Vec2{link.impulse.normal, link.impulse.tangent};
            };
            QVERIFY(std::ranges::equal(links, plainLinks, {}, pushOf, pushOf));
        }
    }

    void aBoxMeetsABoxAsItMeetsThatPolygon() {
        const Aabb box{{-1, -0.5}, {1, 0.5}};
        const Hull polygon(std::array{box.max, Vec2{-1, 0.5}, box.min, Vec2{1, -0.5}});
        const Aabb other{{-0.5, 0}, {0.5, 1.5}};
        Random random(1);
        for (int round = 0; round < 5'000; ++round) {
            const Vec2 any = test::randomPoint(random, 2.5);
            const Vec2 offset = round % 2 == 0 ? any : Vec2{std::round(2 * any.x), std::round(2 * any.z)} / 2;
            const Separation found = separation(other, offset, box);
            const Separation expected = separation(other, offset, polygon);
            QCOMPARE(found.normal, expected.normal);
            QVERIFY(std::abs(found.gap - expected.gap) + std::abs(found.footing - expected.footing) +
                        length(found.point - expected.point) <
                    1e-12);
        }
    }

    void aCircleMeetsABoxAsItMeetsThatPolygon() {
        const Aabb box{{-1, -0.5}, {1, 0.5}};
        const Hull polygon(std::array{box.max, Vec2{-1, 0.5}, box.min, Vec2{1, -0.5}});
        Random random(1);
        int hits = 0;
        for (int round = 0; round < 20'000; ++round) {
            // Half lie on a lattice, for ties, grazes and moves along an axis.
            const auto point = [&] {
                const Vec2 any = test::randomPoint(random, 2.5);
                return round % 2 == 0 ? any : Vec2{std::round(2 * any.x), std::round(2 * any.z)} / 2;
            };
            const Disc disc{{}, 0.5};
            const Trajectory path{point(), point()};
            const Separation found = separation(disc, path.start, box);
            const Separation expected = separation(disc, path.start, polygon);
            QVERIFY(std::abs(found.gap - expected.gap) + std::abs(found.footing - expected.footing) < 1e-12);
            QVERIFY(length(found.normal - expected.normal) + length(found.point - expected.point) < 1e-12);

            const auto impact = sweep(disc, path, box, 1, 1e-7);
            const auto plain = sweep(disc, path, polygon, 1, 1e-7);
            QCOMPARE(impact.has_value(), plain.has_value());
            if (impact) {
                ++hits;
                QVERIFY(std::abs(impact->time - plain->time) < 1e-9);
                QVERIFY(length(impact->contact.normal - plain->contact.normal) < 1e-6);
            }
        }
        QVERIFY(hits > 2000);
    }
};

CAROM_TEST_SUITE(ShortCutsTest)

} // namespace carom

#include "short_cuts_test.moc"
