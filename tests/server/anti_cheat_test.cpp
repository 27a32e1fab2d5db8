#include "app/server/players/player_set.h"
#include "core/base/random.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom::server {

namespace {

void inOrder(std::size_t count, const std::function<void(std::size_t)>& work) {
    for (std::size_t index = 0; index < count; ++index) {
        work(index);
    }
}

/// One player, who joins at the origin at time 0 and obeys corrections.
struct Suspect {
    explicit Suspect(const test::Scene& scene = test::Scene(), const CheatLimits& limits = {},
                     RuleSet rules = RuleSet::Swept)
        : playerSet(std::make_shared<LiveMap>(*compileServerMap(scene.map()), scene.world.playerRadius, 1),
                    rules, limits) {
        playerSet.join("ann", 0);
    }

    /// It arrives when it says that it was made, unless that is given.
    Judgement step(Vec2 by, double stated, std::optional<double> arrives = {}) {
        playerSet.request(0, {0, playerSet.at(0)->epoch, stated, playerSet.at(0)->position + by});
        return playerSet.judge(arrives.value_or(stated), inOrder).at(0);
    }

    PlayerSet playerSet;
};

test::Scene sceneWithWall(Vec2 min, Vec2 max) {
    test::Scene scene;
    scene.wall(min, max);
    return scene;
}

} // namespace

class AntiCheatTest : public QObject {
    Q_OBJECT

private slots:
    void bunchedMovesAreAllAccepted() {
        // Stated as they were made, all at once, or a few milliseconds apart.
        for (const auto& [first, gap] : {std::pair{1.05, 0.05}, {1.5, 0.0}, {1.5, 0.003}}) {
            Suspect ann;
            for (int move = 1; move <= 20; ++move) {
                QVERIFY(!ann.step({0.4, 0}, move * 0.05).correction);
            }
            for (int move = 0; move < 10; ++move) {
                QVERIFY(!ann.step({0.4, 0}, first + move * gap, 1.55).correction);
            }
        }
    }

    void steadySpeedingIsCaughtWithinTwoSeconds() {
        for (const double rate : {5, 20, 144}) {
            Suspect eve;
            // Standing about saves up no more.
            double time = 100;
            eve.step({}, time);
            Judgement last;
            while (!last.correction && time < 102) {
                last = eve.step({15 / rate, 0}, time += 1 / rate);
            }
            QCOMPARE(last.correction, CorrectionReason::Speed);
            QCOMPARE(last.end, last.from);
            QCOMPARE(last.strikes, 1);
        }
    }

    void aFastClockGainsNoMoreThanItsLead() {
        Suspect eve;
        double stated = 0;
        int clockWarnings = 0;
        for (int move = 1; move <= 200; ++move) {
            const double now = move * 0.05;
            stated += 0.075;
            if (eve.step({0.75, 0}, stated, now).warning == CorrectionReason::Clock) {
                ++clockWarnings;
                stated = now;
            }
            QVERIFY(eve.playerSet.at(0)->position.x <= 10 * (now + 0.5 + 0.75) + 0.001);
        }
        QVERIFY(clockWarnings > 0);
        QVERIFY(eve.playerSet.at(0)->isBanned);
    }

    void aStallOfTheServerOrTheGameIsNoOffence() {
        Suspect ann;
        QVERIFY(!ann.step({3.6, 0}, 0.4).correction);
        for (int move = 1; move <= 8; ++move) {
            QVERIFY(!ann.step({0.45, 0}, 0.4 + move * 0.05, 0.85).correction);
        }
        // A frame of 400 ms, whose distance is covered in the frame after it.
        QVERIFY(!ann.step({0.15, 0}, 1.2).correction);
        QVERIFY(!ann.step({3.6, 0}, 1.216).correction);
        QVERIFY(!ann.step({27, 0}, 4.216).correction);
    }

    void aMoveSentBeforeACorrectionIsIgnored() {
        Suspect ann(sceneWithWall({1, -9}, {2, 9}));
        for (std::uint32_t move = 1; move <= 30; ++move) {
            ann.playerSet.request(0, {move, 0, move * 0.05, {move * 0.4, 0}});
        }
        const std::vector<Judgement> judged = ann.playerSet.judge(1.5, inOrder);
        QCOMPARE(judged.at(1).correction, CorrectionReason::Obstacle);
        for (const Judgement& stale : std::span(judged).subspan(2)) {
            QCOMPARE(stale.outcome, Judgement::Outcome::Ignored);
            QVERIFY(!stale.correction && !stale.warning && stale.strikes == 0);
        }
        QCOMPARE(ann.step({-0.4, 0}, 1.55).outcome, Judgement::Outcome::Made);
    }

    void honestPlayersAtTheLimitOnBadLinksAreNeverWarned() {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            Suspect ann;
            const double frame = 1 / std::array{5.0, 10.0, 20.0, 60.0, 144.0}[seed % 5];
            double made = 0;
            double arrives = 0;
            double clockError = 0;
            Vec2 velocity;
            for (int move = 0; move < 400; ++move) {
                const double seconds =
                    random.below(50) == 0 ? random.between(0, 2) : frame * random.between(0.5, 1.5);
                made += seconds;
                arrives = std::max(arrives, made + (random.below(40) == 0 ? random.between(0, 4) : 0.02));
                // It starts, stops and turns at once, and sets its clock again now and then.
                velocity = random.below(8) == 0 ? directionAt(45 * random.below(8)) * 10 * random.below(2)
                                                : velocity;
                clockError = random.below(100) == 0 ? random.between(-0.3, 0.05) : clockError;
                const Judgement judged = ann.step(velocity * seconds, made + clockError, arrives);
                QVERIFY2(!judged.warning, qPrintable(QStringLiteral("seed %1, move %2").arg(seed).arg(move)));
            }
        }
    }

    void aBadTimeOrTargetIsRefusedWithoutAStrike() {
        Suspect ann;
        QCOMPARE(ann.step({0.1, 0}, 4.9, 10).warning, CorrectionReason::Clock);
        QCOMPARE(ann.step({0.1, 0}, 10.6, 10).warning, CorrectionReason::Clock);
        for (const double bad : {std::nan(""), std::numeric_limits<double>::infinity(), -1e300, 1.1e6}) {
            QCOMPARE(ann.step({bad, 0}, 10).warning, CorrectionReason::Coordinates);
            QCOMPARE(ann.step({0, bad}, 10).warning, CorrectionReason::Coordinates);
        }
        const Judgement judged = ann.step({0.1, 0}, 10);
        QCOMPARE(judged.end, (Vec2{0.1, 0}));
        QCOMPARE(judged.strikes, 0);
    }

    void aDashOnSavedDistanceIsStruckForAcceleration() {
        Suspect eve;
        for (int move = 1; move <= 20; ++move) {
            eve.step({0.1, 0}, move * 0.05);
        }
        QCOMPARE(eve.step({6, 0}, 1.05).warning, CorrectionReason::Acceleration);
    }

    void aStrictLimitMeasuresTrueAcceleration() {
        CheatLimits limits;
        limits.acceleration = 4;
        for (const double acceleration : {3.9, 4.1}) {
            Suspect driver(test::Scene(), limits);
            bool isWarned = false;
            for (int move = 1; move <= 40 && !isWarned; ++move) {
                isWarned = driver.step({acceleration * (move - 0.5) * 0.05 * 0.05, 0}, move * 0.05).warning ==
                           CorrectionReason::Acceleration;
            }
            QCOMPARE(isWarned, acceleration > 4);
        }
    }

    void goingThroughAWallIsStruckAndBumpingIsNot() {
        for (const RuleSet rules : {RuleSet::Swept, RuleSet::Reference}) {
            Suspect eve(sceneWithWall({0.5, -9}, {0.6, 9}), {}, rules);
            QVERIFY(!eve.step({0.5, 0}, 0.05).warning);
            QVERIFY(!eve.step({1, 0}, 0.15).warning);
            // Along the wall, and a little into it.
            QVERIFY(!eve.step({0.3, 3.5}, 0.55).warning);
            const Judgement judged = eve.step({3, 0}, 0.7);
            QCOMPARE(judged.warning, CorrectionReason::Wall);
            QCOMPARE(judged.correction, CorrectionReason::Obstacle);
            QCOMPARE(judged.end, Vec2{});
        }
    }

    void runningIntoAWallIsNoOffenceAtAnySafeRate() {
        for (const double rate : {3, 5, 10, 20, 60}) {
            for (const double speed : {6, 10}) {
                Suspect ann(sceneWithWall({2, -50}, {2.1, 50}));
                double time = 0;
                for (int move = 1; move <= 30; ++move) {
                    const double seconds = move % 10 == 0 ? 0.34 : 1 / rate;
                    time += seconds;
                    QVERIFY(!ann.step({speed * seconds, 0}, time).warning);
                }
                QVERIFY(ann.playerSet.at(0)->epoch > 0);
            }
        }
    }

    void aPauseDoesNotExcuseALeapThroughAWall() {
        Suspect eve(sceneWithWall({0.5, -50}, {0.6, 50}));
        QCOMPARE(eve.step({3.6, 0}, 0.9).warning, CorrectionReason::Wall);
    }

    void aLineThatCutsWhatThePlayerWentRoundIsOnlyCorrected() {
        // Round a pillar, and round the end of a wall, in a frame of 400 ms.
        for (const double far : {0.5, 9.0}) {
            Suspect ann(sceneWithWall({0.5, -far}, {0.6, 0.5}));
            const Judgement judged = ann.step({1.5, 0}, 0.4);
            QCOMPARE(judged.correction, CorrectionReason::Obstacle);
            QVERIFY(!judged.warning);
        }
    }

    void aNewWallIsNoOffenceUntilClientsCanKnowOfIt() {
        Suspect ann;
        ann.playerSet.changeMap(
            std::make_shared<LiveMap>(*compileServerMap(sceneWithWall({0.5, -9}, {0.6, 9}).map()), 0.5, 1),
            0);
        QVERIFY(!ann.step({3, 0}, 0.15).warning);
        ann.step({}, 5);
        QCOMPARE(ann.step({3, 0}, 5.15).warning, CorrectionReason::Wall);
    }

    void strikesFadeAndOneTooManyBans() {
        Suspect eve;
        for (int strike = 1; strike <= 5; ++strike) {
            QCOMPARE(eve.step({99, 0}, 1).strikes, strike);
        }
        QCOMPARE(eve.step({}, 10.9).strikes, 5);
        QCOMPARE(eve.step({}, 21.1).strikes, 3);
        eve.step({99, 0}, 22);
        eve.step({99, 0}, 22);
        QVERIFY(!eve.playerSet.at(0)->isBanned);
        eve.step({99, 0}, 22);
        QVERIFY(eve.playerSet.at(0)->isBanned);
        QCOMPARE(eve.step({}, 23).outcome, Judgement::Outcome::Ignored);
    }
};

CAROM_TEST_SUITE(AntiCheatTest)

} // namespace carom::server

#include "anti_cheat_test.moc"
