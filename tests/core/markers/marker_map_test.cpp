#include "core/checks/check_report.h"
#include "core/checks/find_problems.h"
#include "core/formats/clipboard.h"
#include "core/formats/map_reader.h"
#include "core/import/map_loader.h"
#include "core/map/edit/clippings.h"
#include "core/map/edit/compound.h"
#include "core/map/edit/merging.h"
#include "core/map/edit/transforms.h"
#include "core/timeline/naming.h"
#include "tests/core/import/importing.h"
#include "tests/support/mixed_scene.h"
#include "tests/support/random_level.h"

namespace carom::test {
namespace {

Map markersFixture() {
    return readMap(fixtureText("map/markers.json").toStdString()).value().map;
}

Map afterMarkerEdit(Map map, const Result<Patch>& patch) {
    applyPatch(patch.value(), map);
    return map;
}

std::vector<ObjectKey> keysWithMarkersIn(const Map& map) {
    std::vector<ObjectKey> keys;
    std::ranges::transform(map.objects, std::back_inserter(keys), &MapObject::key);
    return keys;
}

/// Near and far, with the types of other objects, and with ids that spawned bodies have.
Map withRandomMarkers(Map map, Random& random) {
    std::vector<MapObject> markers;
    for (int i = 0; i < 12; ++i) {
        const double reach = i % 4 == 0 ? 400 : 8;
        const MapObject& other = *map.objects[random.next() % map.objects.size()];
        markers.push_back(makeMarker(
            i % 2 == 0 ? other.type : "ghost",
            i == 1 ? other.origin() : Vec2{random.between(-reach, reach), random.between(-reach, reach)}));
    }
    map.counters.nextId = ObjectId{995};
    return afterMarkerEdit(map, addObjects(map, std::move(markers)));
}

QStringList problemsBesidesMarkers(const Map& map) {
    QStringList lines;
    const CheckReport report = checkMap(map).value();
    for (const Problem& problem : report.problems) {
        if (!problem.code().starts_with("marker-")) {
            const Aabb place = problem.place.value_or(Aabb{});
            lines << QString::fromStdString(describe(problem.message)) + spellExactly(place.min) +
                         spellExactly(place.max);
        }
    }
    return lines;
}

std::uint64_t hashAfterWalking(const Map& map, int frames) {
    Run run(map);
    run.step(frames, {{1, 0}, true});
    return run.hash();
}

} // namespace

/// Markers and the map's own properties, in the file, in edits and in all that must ignore them.
class MarkerMapTest : public QObject {
    Q_OBJECT

private slots:
    void theFileKeepsMarkersAndPropertiesWhole() {
        const Map map = markersFixture();
        const MapObject& red = *map.objects.at(2);
        QVERIFY(red.isMarker() && red.name == "red" && red.id == ObjectId{7});
        QCOMPARE(red.origin(), (Vec2{3, 4}));
        QCOMPARE(red.angle, 90.0);
        QVERIFY(red.custom == (std::vector<CustomProperty>{{"team", 1.0}}));
        QVERIFY(map.settings.custom ==
                (std::vector<CustomProperty>{{"music", "café 夜"}, {"timeLimit", 90.5}, {"ranked", true}}));
        QCOMPARE(writeMap(map).c_str(), fixtureText("map/markers.json").constData());
        QVERIFY(checkMap(map)->problems.empty());
        QCOMPARE(
            readClipping(writeMap(clippingOf(map, std::array{map.objects.at(3)->key})))->objects.at(0)->angle,
            -135.5);
    }

    void onlyAMapThatHasThemNeedsFormat2() {
        const auto formatOf = [](const std::string& carom) {
            const std::string text =
                writeMap(readMap(R"({"carom": {"format": 1, )" + carom + "}}").value().map);
            return text.at(text.find("\"format\": ") + 10);
        };
        QCOMPARE(formatOf(R"("markers": null, "properties": {})"), '1');
        QCOMPARE(formatOf(R"("Markers": [{}])"), '2');
        QCOMPARE(formatOf(R"("properties": {"a": 1})"), '2');
        QCOMPARE(formatOf(R"("PROPERTIES": {"a": [1]})"), '2');
    }

    void aMarkerWithoutAnIdGetsOneAndACollidersKeyIsReported() {
        const Map map =
            readMap(
                R"({"obstacles": [{"id": 4}], "carom": {"markers": [{"type": "spawn", "sensor": true}]}})")
                ->map;
        QCOMPARE(map.objects.at(1)->label(), "spawn 5");
        QVERIFY(!map.objects.at(1)->sensor);
        QCOMPARE(findProblems(map).at(0).code(), "unknown-key");
    }

    void badMarkersAreRefusedWithTheirPlace() {
        for (const char* marker : {R"({"position": {"x": 1, "y": 2}})", R"({"position": {"x": 2e6}})",
                                   R"({"angle": "left"})", R"({"angle": 1e9})", "3"}) {
            const auto loaded = readMap(std::string(R"({"carom": {"markers": [)") + marker + "]}}");
            QVERIFY2(!loaded, marker);
            CAROM_VERIFY_SAYS(QString::fromStdString(describe(loaded.error())), "carom.markers[0]");
        }
    }

    void theExportSaysWhatItLeftOut() {
        QString notes;
        const ServerMap server = compileServerMap(markersFixture()).value();
        for (const Message& note : server.notes) {
            notes += QString::fromStdString(describe(note));
        }
        CAROM_VERIFY_SAYS(notes, "Markers left out, since the server has none: 3.");
        CAROM_VERIFY_SAYS(notes, "waves, music, timeLimit, ranked, team");
    }

    void markersChangeNoRunExportOrOtherProblem() {
        Random random(17);
        std::vector<Map> maps;
        maps.reserve(8);
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            maps.push_back(randomLevel(random, 6, 0.25).map());
        }
        Scene game(20);
        game.world.motion = Motion::Discrete;
        game.wall({-3, -1}, {3, -0.9});
        game.ball({0, 4}, 0.25).spawner = {.kind = SpawnerKind::Timed, .area = {6, 1}, .interval = 0.1};
        maps.push_back(game.map());
        maps.back().settings.game.rules.push_back({.a = "ball", .b = "ghost", .effects = {.score = 1}});
        Scene jumps(45);
        jumps.wall({-3, -1}, {6, 0});
        jumps.wall({2, 3}, {4, 3.5}).type = "platform";
        jumps.character({0, 0.5});
        maps.push_back(jumps.map());
        for (const Map& plain : maps) {
            const Map marked = withRandomMarkers(plain, random);
            QCOMPARE(hashAfterWalking(marked, 120), hashAfterWalking(plain, 120));
            QCOMPARE(writeServerMap(*compileServerMap(marked)), writeServerMap(*compileServerMap(plain)));
            QCOMPARE(problemsBesidesMarkers(marked), problemsBesidesMarkers(plain));
        }
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Map plain = MixedScene(seed).scene.map();
            QCOMPARE(hashAfterWalking(withRandomMarkers(plain, random), 40), hashAfterWalking(plain, 40));
        }
        QCOMPARE(objectBehind(withRandomMarkers(maps.at(8), random), ObjectId{1000})->type, "ball");
    }

    void editsOfShapesAndRolesLeaveMarkersAlone() {
        Map map;
        map = afterMarkerEdit(
            map, addObjects(map, {makeMarker("spawn", {1, 0}), makeObstacle("wall", {{0, 0}, {1, 1}}),
                                  makeObstacle("wall", {{1, 0}, {2, 1}}), makeMarker("wall", {2, 0})}));
        const std::vector<ObjectKey> keys = keysWithMarkersIn(map);
        for (const Result<Patch>& patch :
             {combineObjects(map, keys), changeRole(map, keys, Role::Body),
              Result<Patch>(mergeFlushBoxes(map)),
              carom::setProperty(map, keys, objectProperty("sensor", Section::Own), true)}) {
            QCOMPARE(patch->objects.size(), 2U);
            QVERIFY(std::ranges::none_of(
                patch->objects, [](const ObjectChange& change) { return change.before->isMarker(); }));
        }
    }

    void aMarkerStaysAPointWithACleanAngle() {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            MapObject marker = makeMarker("spawn", {3, 4});
            marker.angle = (random.below(3600) - 1799) / 10.0;
            Map map;
            map = afterMarkerEdit(map, addObjects(map, {marker, makeObstacle("wall", {{0, 0}, {1, 1}})}));
            const std::vector<ObjectKey> keys = keysWithMarkersIn(map);
            const double turn = random.below(360);
            const Aabb from = extentOf(map, keys);
            const Aabb to = from.moved({random.unit(), random.unit()});
            for (const auto& [patch, expected] :
                 {std::pair{flipObjects(map, keys, Axis::X), 180 - marker.angle},
                  {flipObjects(map, keys, Axis::Z), -marker.angle},
                  {rotateObjects(map, keys, {1, 1}, turn), marker.angle + turn},
                  {stretchObjects(map, keys, from, to.grown(1)), marker.angle},
                  {moveFlush(map, keys, from, to), marker.angle}}) {
                const ObjectPtr after = afterMarkerEdit(map, patch).objects.front();
                QVERIFY(after->bounds.min == after->bounds.max && after->shapes.empty());
                CAROM_COMPARE_NEAR(std::remainder(after->angle - expected, 360), 0, 1e-9);
                QVERIFY(after->angle == std::round(after->angle * 10) / 10);
                QVERIFY(after->angle > -180 && after->angle <= 180 &&
                        (after->angle != 0 || !std::signbit(after->angle)));
            }
        }
    }

    void theMapsPropertiesRestartNoRunAndUndo() {
        const Map map = markersFixture();
        for (const std::optional<CustomValue>& value :
             {std::optional<CustomValue>(3.0), std::optional<CustomValue>()}) {
            const Patch patch = setCustomProperty(map, "music", value).value();
            QVERIFY(!affectsRun(patch));
            const Map changed = afterMarkerEdit(map, patch);
            QCOMPARE(changed.settings.custom.size(), value ? 3U : 2U);
            QVERIFY(changed.settings != map.settings);
            QCOMPARE(writeMap(afterMarkerEdit(changed, patch.inverted())), writeMap(map));
        }
    }

    void importingAgainKeepsMarkersAndProperties() {
        Map map = importText(tmxObjects("<object id='1' x='0' y='0' width='16' height='16'/>")).value().map;
        map = afterMarkerEdit(map, addObjects(map, {makeMarker("spawn", {3, 4})}));
        map = afterMarkerEdit(map, setCustomProperty(map, "music", "cave"));
        const Map saved = readMap(writeMap(map)).value().map;
        const Map again = importText(tmxObjects("<object id='2' x='32' y='0' width='48' height='16'/>"),
                                     "tiled/level.tmx", &saved)
                              .value()
                              .map;
        QVERIFY(again.settings.custom == map.settings.custom);
        QCOMPARE(again.objects.size(), 2U);
        QVERIFY(*again.objects.front() == *saved.objects.back());
        QVERIFY(findProblems(again).empty());
    }
};

CAROM_TEST_SUITE(MarkerMapTest)

} // namespace carom::test

#include "marker_map_test.moc"
