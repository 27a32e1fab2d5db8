#include "core/checks/dismissal.h"
#include "core/checks/fix_all.h"
#include "tests/core/checks/checked_map.h"
#include "tests/support/compare.h"

namespace carom::test {
namespace {

/// A room of 4 by 4 m inside, about (10, 0), with a doorway of this width on its left.
Scene markerRoom(double doorway) {
    Scene scene;
    scene.wall({7, doorway / 2}, {8, 2});
    scene.wall({7, -2}, {8, -doorway / 2});
    scene.wall({7, 2}, {13, 3});
    scene.wall({7, -3}, {13, -2});
    scene.wall({12, -2}, {13, 2});
    return scene;
}

/// The character's jump rises 2.5 m.
Scene markerLedge(double height) {
    Scene scene(45);
    scene.wall({-3, -1}, {10, 0});
    scene.wall({5, 0}, {10, height});
    scene.character({0, 0.5});
    return scene;
}

std::string codesAbout(const CheckedMap& checked, const MapObject& marker) {
    std::string codes;
    for (const Problem& problem : checked.report.problems) {
        if (!problem.objects.empty() && problem.objects.front()->id == marker.id) {
            codes += problem.code();
        }
    }
    return codes;
}

} // namespace

class MarkerCheckTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockedMarkerIsMovedToTheNearestFreePlace() {
        Scene scene;
        scene.wall({4, -5}, {6, 5});
        MapObject& marker = scene.add(makeMarker("spawn", {3.5, 1}));
        QCOMPARE(CheckedMap(scene, {}, {}).codes(), "");
        marker.bounds = {{3.6, 1}, {3.6, 1}};
        const CheckedMap blocked(scene, {}, {});
        QCOMPARE(blocked.codes(), "marker-blocked");
        QCOMPARE(blocked.sentence(),
                 "A player of radius 0.5 m cannot stand at spawn 2: wall 1 is in the way.");
        QCOMPARE(blocked.fixed().codes(), "");
        QCOMPARE(blocked.fixed().map.objects.back()->origin(), (Vec2{3.49, 1}));
    }

    void theFixPrefersThePlayersSideOnlyIfItIsNear() {
        Scene scene = markerRoom(0);
        scene.add(makeMarker("spawn", {12.4, 0}));
        QCOMPARE(CheckedMap(scene, {}, {}).fixed().codes(), "");

        Scene hall;
        hall.room({{5, -10}, {25, 10}}, 1);
        hall.wall({15, -1}, {16, 1});
        hall.add(makeMarker("spawn", {15, 0}));
        const CheckedMap cleared = CheckedMap(hall, {}, {}).fixed();
        QCOMPARE(cleared.map.objects.back()->origin(), (Vec2{14.49, 0}));
        QCOMPARE(cleared.codes(), "marker-unreachable");
    }

    void aMarkerOffTheTerrainIsReportedOnce() {
        Scene scene;
        scene.terrain = terrainFrom({"...", "..."});
        scene.add(makeMarker("spawn", {30, 0}));
        const CheckedMap outside(scene, {}, {});
        QCOMPARE(outside.codes(), "marker-blocked");
        QCOMPARE(outside.fixed().codes(), "");
    }

    void aMarkerThatIsCutOffNamesWhatIsInTheWay() {
        for (const auto& [doorway, words] :
             {std::pair{
                  0.6,
                  "the gap between wall 1 and wall 2 at (7.5, 0) is 0.6 m wide, and the player needs 1 m"},
              {0.0, "where the player comes nearest, wall"}}) {
            Scene scene = markerRoom(doorway);
            scene.add(makeMarker("spawn", {9.5, 0}));
            scene.add(makeMarker("spawn", {500, -500}));
            const CheckedMap shut(scene, {}, {});
            const std::string room = doorway > 0 ? "narrow-doorway" : "";
            const std::string both = "marker-unreachable" + (room.empty() ? "" : " " + room);
            QCOMPARE(shut.codes(), both);
            QVERIFY2(shut.sentence().find(words) != std::string::npos, shut.sentence().c_str());
            const std::size_t fixes = shut.report.problems.front().fixes.size();
            for (std::size_t fix = 0; fix < fixes; ++fix) {
                // The last fix moves the marker out, and leaves the room as it is.
                QCOMPARE(shut.fixed(fix).codes(), fix + 1 == fixes ? room : "");
            }
            // The end is left at the origin, which may well be inside something.
            scene.wall({-1, -1}, {1, 1});
            QCOMPARE(CheckedMap(scene, {3, 3}, {}).codes(), "end-blocked " + both);
            QCOMPARE(CheckedMap(scene, {}, {3, 3}).codes(), "start-blocked");
        }
    }

    void eachMarkerGetsTheVerdictThatTheEndWouldGetThere() {
        Random random(5);
        std::map<std::string, int> seen;
        for (int level = 0; level < 12; ++level) {
            const Scene plain = randomLevel(random, 7, 0.25);
            Scene scene = plain;
            std::vector<MapObject> markers;
            markers.reserve(12);
            for (int i = 0; i < 12; ++i) {
                markers.push_back(
                    scene.add(makeMarker("spawn", {random.below(36) / 4.0 - 1, random.below(36) / 4.0 - 1})));
            }
            const Vec2 start{1.0 * random.below(8), 1.0 * random.below(8)};
            const CheckedMap marked(scene, start, start);
            for (const MapObject& marker : markers) {
                const std::string ofEnd = CheckedMap(plain, start, marker.origin()).codes();
                std::string expected;
                for (const std::string kind : {"-blocked", "-unreachable"}) {
                    expected += ofEnd.find("end" + kind) == std::string::npos ? "" : "marker" + kind;
                }
                QCOMPARE(codesAbout(marked, marker), expected);
                ++seen[expected];
            }
        }
        QCOMPARE(seen.size(), 3U);
    }

    void inASideViewTheCharacterMustGetThere() {
        for (const double height : {2.0, 3.0}) {
            Scene scene = markerLedge(height);
            scene.add(makeMarker("spawn", {8, height + 0.5}));
            scene.add(makeMarker("spawn", {2, 2}));
            const CheckedMap checked(scene, {0, 0.5}, {1, 0.5});
            QCOMPARE(checked.codes(), height > 2.5 ? "marker-unreachable" : "");
            if (height > 2.5) {
                QVERIFY2(checked.sentence().starts_with("The character cannot reach spawn 4: it is 0."),
                         checked.sentence().c_str());
                QCOMPARE(checked.fixed().codes(), "");
            }
        }
        Scene buried = markerLedge(2);
        buried.add(makeMarker("spawn", {8, 1}));
        QCOMPARE(CheckedMap(buried, {0, 0.5}, {1, 0.5}).codes(), "marker-blocked");
    }

    void aSearchThatCannotDecideGivesNoVerdict() {
        Scene scene = markerLedge(3);
        scene.add(makeMarker("spawn", {8, 3.5}));
        // More loose bodies than the search takes on.
        scene.ball({-2, 3}, 0.01).spawner = {.kind = SpawnerKind::Timed, .area = {2, 2}, .atStart = 1500};
        const CheckedMap checked(scene, {0, 0.5}, {1, 0.5});
        QVERIFY2(checked.codes().find("marker") == std::string::npos, checked.codes().c_str());
        QCOMPARE(checked.report.side->goals().back().verdict, Goal::Verdict::Undecided);
    }

    void bothProblemsCanBeDismissedForOneMarker() {
        Scene scene = markerRoom(0);
        for (const Vec2 at : {Vec2{10, 0}, Vec2{10, 1}, Vec2{12.5, 0}, Vec2{12.5, 1}}) {
            scene.add(makeMarker("camera", at));
        }
        const CheckedMap all(scene, {}, {});
        const std::array some{all.report.problems.at(0), all.report.problems.at(2)};
        const CheckedMap rest = all.after(*setDismissed(all.map, some, true));
        QCOMPARE(rest.codes(), "marker-blocked marker-unreachable");
        QCOMPARE(rest.report.dismissed.size(), 2U);
    }

    void moreMarkersThanAreListedAreAllFixedAtOnce() {
        Scene scene = markerRoom(0);
        for (int i = 0; i < 1100; ++i) {
            scene.add(makeMarker("spawn", {9 + i / 1000.0, 0}));
        }
        const CheckedMap shut(scene, {}, {});
        QCOMPARE(shut.report.problems.size(), limits::problemsOfAKind);
        const Problem& first = shut.report.problems.front();
        QCOMPARE(shut.after(fixForAllLike(first, first.fixes.back().label).make(shut.map)->patch).codes(),
                 "");
    }

    void zonesMayLieOverAnything() {
        Scene scene = markerRoom(2);
        scene.ball({10, 1}, 0.25);
        scene.add(makeMarker("spawn", {10, 0}));
        for (const char* type : {"water", "dark"}) {
            scene.add(makeObstacle(type, {{-2, -4}, {11, 1.99}})).sensor = true;
        }
        scene.add(makeObstacle("wall", {{12, -2}, {13, 2}})).sensor = true;
        scene.add(makeObstacle("zone", {7.5, 2.5}, Circle{0.3})).sensor = true;
        QCOMPARE(CheckedMap(scene, {}, {10, 0}).codes(), "");
        scene.add(makeObstacle("dark", {{-2, -4}, {11, 1.99}})).sensor = true;
        QCOMPARE(CheckedMap(scene, {}, {10, 0}).codes(), "duplicate-obstacle");
    }
};

CAROM_TEST_SUITE(MarkerCheckTest)

} // namespace carom::test

#include "marker_check_test.moc"
