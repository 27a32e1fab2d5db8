#include "app/server/players/player_set.h"
#include "core/base/random.h"
#include "core/base/workers.h"
#include "core/formats/runs/move_log.h"
#include "tests/support/compare.h"
#include "tests/support/scene.h"

#include <map>

namespace carom::server {

namespace {

std::shared_ptr<const LiveMap> liveMapOf(const test::Scene& scene, std::size_t players, double radius = 0.5) {
    return std::make_shared<LiveMap>(*compileServerMap(scene.map()), radius, players);
}

void backwards(std::size_t count, const std::function<void(std::size_t)>& work) {
    while (count > 0) {
        work(--count);
    }
}

ForEachIndex onThreads(int threads) {
    return [workers = std::make_shared<Workers>(threads)](std::size_t count, const auto& work) {
        workers->forEachInBatches(count, 64, work);
    };
}

test::Scene pillaredRoom(double half) {
    test::Scene scene;
    scene.room({{-half, -half}, {half, half}}, 0.2);
    for (const double x : {-7, -2, 3, 8}) {
        scene.wall({x, x / 2}, {x + 1, x / 2 + 2});
    }
    return scene;
}

/// A crowd jostles, with up to three moves for each player in a tick.
std::vector<Judgement> jostle(const std::shared_ptr<const LiveMap>& liveMap, PlayerSlot players,
                              RuleSet rules, const ForEachIndex& forEach) {
    PlayerSet playerSet(liveMap, rules, {});
    for (PlayerSlot slot = 0; slot < players; ++slot) {
        playerSet.join("bot", 0);
    }
    Random random(1);
    std::vector<Judgement> all;
    for (int tick = 1; tick <= 25; ++tick) {
        for (PlayerSlot slot = 0; slot < players; ++slot) {
            Vec2 target = playerSet.at(slot)->position;
            for (int move = random.below(4); move > 0; --move) {
                target += directionAt(random.between(0, 360)) * random.between(0, 0.9);
                playerSet.request(slot, {0, playerSet.at(slot)->epoch, tick * 0.3 - move * 0.1, target});
            }
        }
        std::ranges::copy(playerSet.judge(tick * 0.3, forEach), std::back_inserter(all));
    }
    return all;
}

} // namespace

class PlayerSetTest : public QObject {
    Q_OBJECT

private slots:
    void theOutcomeIsTheSameOnAnyThreadsInAnyOrder() {
        // Enough for several threads to share a round.
        const std::shared_ptr<const LiveMap> liveMap = liveMapOf(pillaredRoom(18), 700);
        const std::vector<Judgement> alone = jostle(liveMap, 700, RuleSet::Swept, onThreads(1));
        for (const ForEachIndex& forEach : {onThreads(4), ForEachIndex(backwards)}) {
            const auto outcome = [](const Judgement& judged) {
                return std::tuple(judged.slot, judged.outcome, judged.end, judged.correction, judged.strikes);
            };
            QVERIFY(std::ranges::equal(alone, jostle(liveMap, 700, RuleSet::Swept, forEach), {}, outcome,
                                       outcome));
        }
    }

    void nobodyEverOverlapsAndTheLogReadsBackClean() {
        const std::shared_ptr<const LiveMap> liveMap = liveMapOf(pillaredRoom(12), 200);
        for (const RuleSet rules : {RuleSet::Swept, RuleSet::Reference}) {
            std::vector<Vec2> places(liveMap->joinPlaces.begin(), liveMap->joinPlaces.begin() + 200);
            MoveAudit audit;
            const auto audited = [&](PlayerSlot slot, Vec2 from, Vec2 to, Vec2 end) {
                const std::string line =
                    writeLoggedMove({0, "now", std::to_string(slot), liveMap->raised(from),
                                     liveMap->raised(to), 0.5, liveMap->raised(end), rules});
                return audit.judge(liveMap->rules, MoveLogReader().read(line).at(0)).outcome;
            };
            for (PlayerSlot slot = 0; slot < places.size(); ++slot) {
                audited(slot, places[slot], places[slot], places[slot]);
            }
            std::map<MoveOutcome, int> outcomes;
            for (const Judgement& judged : jostle(liveMap, 200, rules, backwards)) {
                QVERIFY(!judged.warning);
                if (judged.outcome != Judgement::Outcome::Made) {
                    continue;
                }
                places[judged.slot] = judged.end;
                QCOMPARE(std::ranges::count_if(
                             places, [&](Vec2 place) { return length(place - judged.end) < 1 - 1e-9; }),
                         1);
                QCOMPARE(liveMap->rules.stand(liveMap->raised(judged.end), 0.5 - 1e-9), Verdict{});
                ++outcomes[audited(judged.slot, judged.from, judged.move.target, judged.end)];
            }
            QCOMPARE(outcomes[MoveOutcome::Differs], 0);
            QVERIFY(outcomes[MoveOutcome::MetPlayer] > 100 && outcomes[MoveOutcome::Stopped] > 20);
        }
    }

    void aMoverMeetsOthersWhereTheyAreNow() {
        for (const auto& [rules, gap] : {std::pair{RuleSet::Swept, 1.0}, {RuleSet::Reference, 1.125}}) {
            PlayerSet playerSet(liveMapOf(test::Scene(), 2), rules, {});
            playerSet.join("ann", 0);
            playerSet.join("bo", 0);
            const Vec2 way = playerSet.at(1)->position / -1.125;
            // Ann leaves first, and Bo's way crosses both her old place and her new one.
            playerSet.request(0, {1, 0, 1, way * 5});
            playerSet.request(1, {1, 0, 1, way * 6.875});
            const std::vector<Judgement> judged = playerSet.judge(1, backwards);
            QVERIFY(!judged[0].correction);
            QCOMPARE(judged[1].correction, CorrectionReason::Player);
            CAROM_COMPARE_NEAR(length(judged[0].end - judged[1].end), gap, 1e-6);

            playerSet.leave(0);
            playerSet.request(1, {2, 1, 2, way * 6.875});
            QVERIFY(!playerSet.judge(2, backwards).at(0).correction);
        }
    }

    void playersWhomALargerRadiusOverlapsCanPart() {
        for (const RuleSet rules : {RuleSet::Swept, RuleSet::Reference}) {
            PlayerSet playerSet(liveMapOf(test::Scene(), 2), rules, {});
            playerSet.join("ann", 0);
            playerSet.join("bo", 0);
            QVERIFY(playerSet.changeMap(liveMapOf(test::Scene(), 2, 2), 0).empty());
            playerSet.request(0, {1, 0, 1, playerSet.at(1)->position * 0.5});
            playerSet.request(1, {1, 0, 1, playerSet.at(1)->position * 1.5});
            const std::vector<Judgement> judged = playerSet.judge(1, backwards);
            QCOMPARE(judged[0].end, Vec2{});
            QVERIFY(!judged[1].correction);
        }
    }

    void onlyTheReferenceRulesJumpAThinWall() {
        test::Scene scene;
        scene.wall({0.29, -9}, {0.31, 9});
        for (const RuleSet rules : {RuleSet::Swept, RuleSet::Reference}) {
            PlayerSet playerSet(liveMapOf(scene, 1, 0.05), rules, {});
            playerSet.join("ann", 0);
            playerSet.request(0, {1, 0, 0.05, {0.4, 0}});
            const Vec2 end = playerSet.judge(0.05, backwards).at(0).end;
            CAROM_COMPARE_NEAR(end.x, rules == RuleSet::Swept ? 0.24 : 0.4, 1e-9);
        }
    }

    void playersJoinOnTheStartsSideOfItsWalls() {
        test::Scene scene;
        scene.room({{-2, -2}, {2, 2}}, 0.1);
        PlayerSet playerSet(liveMapOf(scene, 100), RuleSet::Swept, {});
        while (const std::optional<PlayerSlot> slot = playerSet.join("bot", 0)) {
            QVERIFY((Aabb{{-1.5, -1.5}, {1.5, 1.5}}.contains(playerSet.at(*slot)->position)));
        }
        QCOMPARE(playerSet.at(0)->position, Vec2{});
        QCOMPARE(playerSet.size(), 9U);
    }

    void aBlockedStartGivesWayToTheNearestFreePlace() {
        test::Scene scene;
        scene.wall({-9, -9}, {9, 1});
        QCOMPARE(liveMapOf(scene, 1)->joinPlaces.at(0), (Vec2{0, 1.5}));
        QCOMPARE(liveMapOf(scene, 3, 0)->joinPlaces.size(), 12U);
    }

    void aLogNamesRulesThatItDoesNotKnow() {
        MoveLogReader reader;
        std::string line = writeLoggedMove({0, "now", "ann", {}, {}, 0.5, {}, RuleSet::Swept});
        QCOMPARE(reader.read(line.replace(line.find("swept"), 5, "SWEPT")).at(0).rules.value(),
                 RuleSet::Swept);
        QVERIFY(reader.read(line.replace(line.find("SWEPT"), 5, "loose")).empty());
        QCOMPARE(reader.errors().at(0).cause.phrase.code, "unknown-rules");
    }
};

CAROM_TEST_SUITE(PlayerSetTest)

} // namespace carom::server

#include "player_set_test.moc"
