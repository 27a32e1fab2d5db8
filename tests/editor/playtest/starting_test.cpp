#include "core/authority/reference_rules.h"
#include "core/map/edit/edits.h"
#include "core/map/edit/standing_place.h"
#include "tests/editor/playtest/playtest_session.h"

#include <QApplication>
#include <QMenu>

#include <random>

namespace carom::editor {

class StartingTest : public QObject {
    Q_OBJECT

private slots:
    void playFromHereLeavesTheMapAloneAndSurvivesEditsAndRecording() {
        PlaytestSession editor;
        const std::string drawn = editor.bytes();
        editor.canvas().lookAt({40, 4}, 32);
        editor.move({42, 0.75});
        editor.playBriefly("Shift+F5");
        const auto startsThere = [&] {
            editor.goTo(0);
            const Vec2 place = editor.placeOf(PlaytestSession::player);
            return std::abs(place.x - 42) < 0.05 && place.z == 1.5 && editor.shows(place);
        };
        QVERIFY(startsThere());
        QCOMPARE(editor.bytes(), drawn);
        QCOMPARE(editor.document().history().count(), 0);

        editor.document().edit("Move", [&](const Map& map) {
            return moveObjects(map, std::array{editor.object(2).key}, {-1, 0});
        });
        QVERIFY(startsThere());
        editor.goTo(20);
        editor.chooseFile(editor.path("run.json"));
        editor.trigger("simulation.record");

        // A new run at once must not cost the recording.
        editor.playBriefly("F5");
        editor.waitForFiles();
        QCOMPARE(editor.placeOf(PlaytestSession::player).x, 3.0);
        editor.playBriefly("Ctrl+F5");
        QVERIFY(startsThere());

        editor.openUntouched(editor.path("run.json"));
        QCOMPARE(editor.object(3).position, (Vec2{3, 1.5}));
        QVERIFY(startsThere());
        editor.goTo(20);
        QVERIFY(editor.run().overview().sameUpTo >= 20 && !editor.run().overview().firstDifference);
    }

    void theContextMenuPlaysFromWhereItWasOpened() {
        PlaytestSession editor;
        editor.canvas().lookAt({40, 4}, 32);
        editor.press({35, 6}, {}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        editor.release({35, 6}, {}, Qt::RightButton);
        QTest::keyClick(menu, Qt::Key_L);
        QVERIFY(editor.run().isPlaying());
        editor.goTo(0);
        CAROM_COMPARE_NEAR(length(editor.placeOf(PlaytestSession::player) - Vec2{35, 6}), 0, 0.05);
    }

    void playFromHereSaysWhyItCannot() {
        PlaytestSession editor;
        editor.newMap();
        editor.draw("R", {1, 1}, {16, 14});
        editor.keys("Shift+F5");
        QVERIFY(editor.statusMessage().startsWith("The map has no character"));
        editor.keys("K");
        editor.click({17, 3});
        editor.move({8, 7});
        editor.keys("Shift+F5");
        QVERIFY(editor.statusMessage().startsWith("There is no room") && !editor.run().isActive());
    }

    void theStartAndTheEndStandOnTheFloorAndTheCharacterComesAlong() {
        PlaytestSession editor;
        editor.canvas().lookAt({8.5, 7}, 32);
        const std::string drawn = editor.bytes();
        const auto bothAreAt = [&](Vec2 place) {
            return editor.map().settings.startPoint.onGround() == place && editor.object(3).position == place;
        };
        editor.keys("G");
        editor.click({10, 1});
        QVERIFY(bothAreAt({10, 1.5}));
        editor.click({1, 1});
        QVERIFY(bothAreAt({1.5, 1.5}));
        editor.keys("S");
        editor.drag({1.5, 1.5}, {6, 1.75});
        QVERIFY(bothAreAt({6, 1.5}));
        editor.type("Start x", "12");
        QVERIFY(bothAreAt({12, 1.5}));
        editor.keys("Shift+G");
        editor.click({15, 0.75});
        QCOMPARE(editor.map().settings.endPoint.onGround(), (Vec2{15, 1.5}));
        QVERIFY(bothAreAt({12, 1.5}));
        editor.keys("G");
        editor.click({8, 0.5}, Qt::ControlModifier);
        QVERIFY(editor.map().settings.startPoint.z < 0.6);
        for (int step = 0; step < 6; ++step) {
            editor.keys("Ctrl+Z");
        }
        QCOMPARE(editor.bytes(), drawn);
    }

    void aFixTakesTheCharacterAlongButNotOneElsewhere() {
        EditorDriver editor;
        editor.openText(R"({"startPoint": {"x": 4, "z": 4}, "endPoint": {"x": 12, "z": 4}, "obstacles": [
            {"id": 1, "type": "wall", "bounds": {"min": {"x": 2, "z": 0}, "max": {"x": 4, "y": 2, "z": 8}}}],
            "carom": {"bodies": [
              {"id": 2, "position": {"x": 4, "z": 4}, "shape": {"kind": "circle", "radius": 0.4}, "controller": {"kind": "top-down"}},
              {"id": 3, "position": {"x": 6, "z": 4}, "shape": {"kind": "circle", "radius": 0.4}, "controller": {"kind": "top-down"}}]}})");
        QVERIFY(editor.problems().contains("start"));
        const auto& problems = editor.parts().tab().server().checker.problems();
        const auto blocked = std::ranges::find_if(
            problems, [](const Problem& problem) { return problem.code() == "start-blocked"; });
        QVERIFY(blocked != problems.end());
        Map fixed = editor.map();
        applyPatch(blocked->fixes.front().make(fixed)->patch, fixed);
        QVERIFY(fixed.settings.startPoint.x >= 4.5);
        QCOMPARE(fixed.objects[1]->position, fixed.settings.startPoint.onGround());
        QCOMPARE(fixed.objects[2]->position, (Vec2{6, 4}));
    }

    void theStandingPlaceIsFreeForTheServerAndNoFreePlaceIsNearer() {
        std::mt19937 random(3);
        const auto between = [&](double low, double high) {
            return std::uniform_real_distribution(low, high)(random);
        };
        const auto anywhere = [&] { return roundEdited(Vec2{between(0, 10), between(0, 10)}); };
        for (int scene = 0; scene < 60; ++scene) {
            std::vector<MapObject> solids;
            solids.reserve(8);
            for (int i = 0; i < 4; ++i) {
                solids.push_back(
                    makeObstacle("wall", Aabb::around(anywhere(), {between(0.1, 2), between(0.1, 2)})));
                solids.push_back(makeObstacle("rock", anywhere(), Circle{between(0.3, 1.2)}));
            }
            Map map;
            applyPatch(*addObjects(map, solids), map);
            const ReferenceRules rules(*compileServerMap(map));
            const double radius = roundEdited(between(0.3, 0.7));
            const auto isFree = [&](Vec2 at) {
                return rules.stand({at.x, 0, at.z}, radius).ruling == Ruling::Free;
            };
            const Vec2 point = anywhere();
            const std::optional<Vec2> place =
                nearestStandingPlace(map, {point.x, 0, point.z}, Aabb{}.grown(radius));
            QVERIFY(!place || isFree(*place));
            const double least = place ? length(*place - point) : 8 * radius;
            for (int i = 0; i < 300 && least > 0; ++i) {
                QVERIFY(!isFree(point + directionAt(between(0, 360)) * between(0, 0.999) * least));
            }
        }
    }
};

CAROM_TEST_SUITE(StartingTest)

} // namespace carom::editor

#include "starting_test.moc"
