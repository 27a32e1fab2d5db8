#include "core/checks/dismissal.h"
#include "core/checks/find_problems.h"
#include "core/checks/problem_changes.h"
#include "core/formats/runs/recording_json.h"
#include "core/map/edit/groups.h"
#include "core/output/exporter.h"
#include "tests/core/compare/branches.h"
#include "tests/core/compare/sketches.h"
#include "tests/support/compare.h"

#include <QFile>

namespace carom::test {
namespace {

void editPrefabPart(PrefabRig& rig, ObjectKey key, std::string_view property, const PropertyValue& value) {
    rig.apply(rig.carried(key, rig.setting(key, property, value)));
}

/// Adds a box to the prefab of the instance with this object.
void addPrefabPart(PrefabRig& rig, ObjectKey key, const char* type, Vec2 offset) {
    const Aabb box = Aabb::around(rig[key].origin() + offset, {0.25, 0.25});
    rig.apply(addToPrefab(
        rig.map, std::array{key, rig.apply(addObjects(rig.map, {makeObstacle(type, box)})).front()}));
}

std::string overridesInMap(const Map& map) {
    PrefabRig::Keys keys;
    std::ranges::transform(map.objects, std::back_inserter(keys), &MapObject::key);
    return PrefabRig{map}.overrides(keys);
}

bool hasUniqueIds(const Map& map) {
    return std::ranges::count(findProblems(map), "duplicate-id", &Problem::code) == 0;
}

} // namespace

class MapMergeTest : public QObject {
    Q_OBJECT

private slots:
    void editsThatFitAreJoined_data() {
        for (const char* column : {"base", "ours", "theirs", "expected"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* name, const QString& base, const QString& ours, const QString& theirs,
                            const QString& expected) {
            QTest::newRow(name) << base << ours << theirs << expected;
        };
        row("two properties", wallSketch("BOX(0, 2)"), wallSketch("BOX(5, 2)"),
            wallSketch("'type': 'gate', BOX(0, 2)"), wallSketch("'type': 'gate', BOX(5, 2)"));
        row("a move and a resize about the centre", wallSketch("BOX(0, 2)"), wallSketch("BOX(5, 2)"),
            wallSketch("BOX(-1, 4)"), wallSketch("BOX(4, 4)"));
        row("the same edit", wallSketch("BOX(0, 2)"), wallSketch("BOX(5, 2)"), wallSketch("BOX(5.0, 2)"),
            wallSketch("BOX(5, 2)"));
        row("the same addition", "", wallSketch("BOX(5, 2)"), wallSketch("BOX(5, 2)"),
            wallSketch("BOX(5, 2)"));
        row("a deletion", wallSketch("BOX(0, 2)"), "", wallSketch("BOX(0, 2)"), "");
        row("custom properties", wallSketch("'carom': {'properties': {'a': 1, 'b': 1}}"),
            wallSketch("'carom': {'properties': {'a': 2, 'b': 1}}"),
            wallSketch("'carom': {'properties': {'a': 1, 'c': [3]}}"),
            wallSketch("'carom': {'properties': {'a': 2, 'c': [3]}}"));
        row("inside an unknown key", "'meta': {'a': 1, 'b': {'c': 1, 'd': 1}}",
            "'meta': {'a': 1.0, 'b': {'c': 2, 'd': 1}}", "'meta': {'b': {'c': 1, 'd': 3}}",
            "'meta': {'b': {'c': 2, 'd': 3}}");
        row("two openings and a thickness", lineSketch("'thickness': 1"),
            lineSketch("'thickness': 2, 'openings': [{'at': 9, 'width': 2}]"),
            lineSketch("'thickness': 1, 'openings': [{'at': 3, 'width': 2}]"),
            lineSketch("'thickness': 2, 'openings': [{'at': 3, 'width': 2}, {'at': 9, 'width': 2}]"));
        row("cells of one row", gridSketch(3, "0, 1, 0"), gridSketch(3, "1, 1, 0"), gridSketch(3, "0, 0, 1"),
            gridSketch(3, "1, 0, 1"));
        row("a wider terrain", gridSketch(2, "0, 0"), gridSketch(3, "0, 0, 1"), gridSketch(2, "1, 0"),
            gridSketch(3, "1, 0, 1"));
        row("a narrower terrain", gridSketch(3, "0, 0, 1"), gridSketch(2, "0, 0"), gridSketch(3, "1, 0, 1"),
            gridSketch(2, "1, 0"));
        row("larger cells", gridSketch(2, "0, 0"), gridSketch(2, "0, 0", 2), gridSketch(2, "1, 0"),
            gridSketch(2, "1, 0", 2));
        row("a rule", ruleSketch("'score': 1"), ruleSketch("'score': 2"),
            ruleSketch("'score': 1, 'remove': 'b'"), ruleSketch("'score': 2, 'remove': 'b'"));
        row("settings", "", "'name': 'A', 'carom': {'dismissed': ['x'], 'world': {'seed': 4}}",
            "'version': '2', 'carom': {'pixels': {}, 'world': {'tickRate': 30}}",
            "'name': 'A', 'version': '2', 'carom': {'dismissed': ['x'], 'pixels': {}, 'world': {'seed': 4, "
            "'tickRate': 30}}");
        row("objects without ids", "'obstacles': [{BOX(0, 1)}, {BOX(2, 1)}, {BOX(4, 1)}]",
            "'obstacles': [{BOX(2, 1)}, {BOX(4, 1)}]",
            "'obstacles': [{BOX(0, 1)}, {BOX(2, 1)}, {'type': 'a', BOX(4, 1)}]",
            "'obstacles': [{BOX(2, 1)}, {'type': 'a', BOX(4, 1)}]");
        row("a renamed group and a new member", wallSketch("'carom': {'group': 'a'}"),
            wallSketch("'carom': {'group': 'b'}"),
            "'obstacles': [{'id': 1, 'carom': {'group': 'a'}}, {'id': 2, BOX(1, 1), 'carom': {'group': "
            "'a'}}]",
            "'obstacles': [{'id': 1, 'carom': {'group': 'b'}}, {'id': 2, BOX(1, 1), 'carom': {'group': "
            "'b'}}]");
        row("a row of tiles that moved on by one",
            "'obstacles': [{'id': 1, BOX(0, 1)}, {'id': 2, BOX(1, 1)}]",
            "'obstacles': [{'id': 1, BOX(1, 1)}, {'id': 2, BOX(2, 1)}]",
            "'obstacles': [{'id': 1, BOX(0, 1)}, {'id': 2, 'type': 'a', BOX(1, 1)}]",
            "'obstacles': [{'id': 1, BOX(1, 1)}, {'id': 2, 'type': 'a', BOX(2, 1)}]");
        row("an object that an earlier merge renumbered", wallSketch("BOX(0, 1)"),
            wallSketch("'type': 'a', BOX(0, 1)"), "'obstacles': [{'id': 1, BOX(7, 1)}, {'id': 2, BOX(0, 1)}]",
            "'obstacles': [{'id': 1, BOX(7, 1)}, {'id': 2, 'type': 'a', BOX(0, 1)}]");
    }

    void editsThatFitAreJoined() {
        QFETCH(const QString, base);
        QFETCH(const QString, ours);
        QFETCH(const QString, theirs);
        QFETCH(const QString, expected);
        const QString wanted = contentsOfMap(mapFromSketch(expected));
        QCOMPARE(
            contentsOfMap(mergeMaps(mapFromSketch(base), mapFromSketch(ours), mapFromSketch(theirs))->map),
            wanted);
        QCOMPARE(
            contentsOfMap(mergeMaps(mapFromSketch(base), mapFromSketch(theirs), mapFromSketch(ours))->map),
            wanted);
    }

    void aConflictKeepsBothVersions_data() {
        for (const char* column : {"base", "ours", "theirs", "says"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* name, const QString& base, const QString& ours, const QString& theirs,
                            const QString& says) { QTest::newRow(name) << base << ours << theirs << says; };
        row("two moves", wallSketch("BOX(0, 2)"), wallSketch("BOX(5, 2)"), wallSketch("BOX(7, 2)"),
            "its Position is (6, 0.5) in ours and (8, 0.5) in theirs");
        row("a move and a dragged edge", wallSketch("BOX(0, 2)"), wallSketch("BOX(5, 2)"),
            wallSketch("BOX(0, 4)"), "its Size is 2 × 1 m in ours");
        row("we delete", wallSketch("BOX(0, 2)"), "", wallSketch("BOX(7, 2)"), "our side deleted");
        row("they delete", wallSketch("BOX(0, 2)"), wallSketch("BOX(7, 2)"), "", "their side deleted");
        row("a marker", "'carom': {'markers': [{'id': 1}]}", "'carom': {'markers': [{'id': 1, 'angle': 90}]}",
            "'carom': {'markers': [{'id': 1, 'angle': 45}]}", "90° in ours and 45° in theirs");
        row("a group's name", wallSketch("'carom': {'group': 'a'}"), wallSketch("'carom': {'group': 'b'}"),
            wallSketch("'carom': {'group': 'c'}"), "its Group is");
        row("a role", wallSketch("BOX(0, 2)"), wallSketch("BOX(1, 2)"),
            "'carom': {'bodies': [{'id': 1, 'shape': {'kind': 'circle', 'radius': 1}}]}",
            "obstacle in ours and body in theirs");
        row("an opening", lineSketch("'openings': [{'at': 9, 'width': 2}]"),
            lineSketch("'openings': [{'at': 8, 'width': 2}]"),
            lineSketch("'openings': [{'at': 3, 'width': 2}]"), "its shape differs");
        row("a cell", gridSketch(2, "0, 0"), gridSketch(2, "0, 1"), gridSketch(2, "0, 2"),
            "cell (1, 0) is 1 in ours and 2 in theirs");
        row("a cell that is cut off", gridSketch(3, "0, 0, 0"), gridSketch(2, "0, 0"),
            gridSketch(3, "0, 0, 1"), "2 × 1 cells of 1 m in ours");
        row("cells that are moved east", gridSketch(3, "1, 0, 0"), gridSketch(4, "0, 1, 0, 0"),
            gridSketch(3, "1, 0, 1"), "the terrain");
        row("a size that makes no sense", gridSketch(2, "0, 0"), "'terrain': {'width': -1, 'cellSize': 1}",
            gridSketch(2, "0, 1"), "the terrain");
        row("a removed terrain", gridSketch(2, "0, 0"), "", gridSketch(2, "0, 1"),
            "our side deleted the terrain");
        row("a rule", ruleSketch("'score': 1"), ruleSketch("'score': 2"), ruleSketch("'score': 3"),
            "its Score is 2 in ours and 3 in theirs");
        row("a deleted rule", ruleSketch("'score': 1"), "", ruleSketch("'score': 3"),
            "our side deleted the rule");
        row("two new rules", "", ruleSketch("'score': 2"), ruleSketch("'score': 3"),
            R"(the rule for "player" and "coin":)");
        row("the name", "'name': 'A'", "", "'name': 'C'", R"(is none in ours and "C" in theirs)");
        row("the start", "", "'startPoint': {'x': 1}", "'startPoint': {'z': 1}", "(1, 0) in ours");
        row("gravity", "", "'carom': {'world': {'gravity': {'z': -9}}}",
            "'carom': {'world': {'gravity': {'z': -5}}}", "Gravity");
        row("an unknown key", "'meta': {'a': 1}", "'meta': {'a': 2}", "'meta': {'a': 3}", "key \"meta\"");
        row("a property in two forms", "", "'carom': {'properties': {'a': 2}}",
            "'carom': {'properties': {'a': [2]}}", "2 in ours and [2] in theirs");
    }

    void aConflictKeepsBothVersions() {
        QFETCH(const QString, base);
        QFETCH(const QString, ours);
        QFETCH(const QString, theirs);
        QFETCH(const QString, says);
        const Map merged =
            savedAndOpened(mergeMaps(mapFromSketch(base), mapFromSketch(ours), mapFromSketch(theirs))->map);
        QCOMPARE(merged.settings.conflicts.size(), 1U);
        CAROM_VERIFY_SAYS(sentencesOfConflicts(merged), says);
        QCOMPARE(writeMap(savedAndOpened(merged)), writeMap(merged));
        QCOMPARE(contentsOfMap(settledFor(merged, MergeSide::Ours)), contentsOfMap(mapFromSketch(ours)));
        QCOMPARE(contentsOfMap(settledFor(merged, MergeSide::Theirs)), contentsOfMap(mapFromSketch(theirs)));
    }

    void settlingKeepsOtherEditsAndCanBeUndone() {
        PrefabRig rig{mergeMaps(mapFromSketch(wallSketch("BOX(0, 2)")),
                                mapFromSketch(wallSketch("'type': 'gate', BOX(5, 2)")),
                                mapFromSketch(wallSketch("BOX(7, 2)")))
                          ->map};
        const ObjectKey key = rig.map.objects.front()->key;
        rig.apply(rig.setting(key, "name", std::string("north")));
        const std::string unsettled = writeMap(rig.map);
        const Patch patch = findProblems(rig.map).front().fixes.at(1).make(rig.map)->patch;
        rig.apply(patch);
        QCOMPARE(contentsOfMap(rig.map), contentsOfMap(mapFromSketch(wallSketch(
                                             "'type': 'gate', BOX(7, 2), 'carom': {'name': 'north'}"))));
        rig.apply(patch.inverted());
        QCOMPARE(writeMap(rig.map), unsettled);
    }

    void aConflictBlocksEveryExportAndStaysInTheMap() {
        const Map merged =
            mergeMaps({}, mapFromSketch("'name': 'A'"), mapFromSketch("'name': 'secret'"))->map;
        for (const ExportTarget target :
             {ExportTarget::Server, ExportTarget::Extended, ExportTarget::Tiled}) {
            const std::vector<Problem> problems = problemsForExport(merged, target);
            QVERIFY(hasErrors(problems));
            QCOMPARE(problems.front().code(), "merge-conflict");
            QVERIFY(!canBeDismissed(problems.front()));
            QVERIFY(makeExport(merged, target, {"level.tmx"})->bytes.find("secret") == std::string::npos);
        }
        QVERIFY(writeRecording({}, merged).find("secret") == std::string::npos);
        QVERIFY(writeMap(merged).find("\"format\": 2") != std::string::npos);
    }

    void aConflictLastsThroughLaterMergesUntilASideSettlesIt() {
        const Map open = mergeMaps({}, mapFromSketch("'name': 'A'"), mapFromSketch("'name': 'B'"))->map;
        Branches branches(open);
        QCOMPARE(branches.merged().settings.conflicts.size(), 1U);
        QCOMPARE(mergeMaps({}, {}, open)->map.settings.conflicts.size(), 1U);
        branches.theirs.map = settledFor(open, MergeSide::Theirs);
        QCOMPARE(contentsOfMap(branches.merged()), contentsOfMap(mapFromSketch("'name': 'B'")));
    }

    void aDamagedConflictIsRefused() {
        QCOMPARE(readMap(R"({"carom": {"conflicts": [{"about": "object"}]}})").error().cause.phrase.code,
                 "bad-conflict");
        QCOMPARE(readMap(R"({"carom": {"conflicts": [{"ours": {}}]}})").error().cause.phrase.code,
                 "missing-key");
    }

    void newInstancesGetIdsAndGroupsOfTheirOwn() {
        PrefabRig start;
        start.makeCart();
        Branches branches(start.map);
        branches.ours.place(start.lastPrefab(), {10, 0});
        branches.theirs.place(start.lastPrefab(), {20, 0});
        for (PrefabRig* side : {&branches.ours, &branches.theirs}) {
            side->place(start.lastPrefab(), {30, 0});
        }
        const Map merged = branches.merged();
        QCOMPARE(sentencesOfConflicts(merged), "");
        QCOMPARE(merged.objects.size(), 12U);
        QVERIFY(hasUniqueIds(merged));
        const std::vector<Instance> instances = instancesOf(merged, merged.settings.prefabs.front());
        QCOMPARE(instances.size(), 4U);
        for (const Instance& instance : instances) {
            const std::string& group = instance.objects.front()->group;
            QCOMPARE(std::ranges::count(merged.objects, group, &MapObject::group), 3);
            QVERIFY(merged.settings.stateOfGroup(group).asOne);
        }
    }

    void instancesFollowAPrefabThatTheOtherSideEdited() {
        PrefabRig start;
        for (const double x : {0, 5, 10}) {
            start.place("tree", {x, 0}, {.angle = 3.3 * x, .scale = 1 + x / 70});
        }
        for (const bool weEdit : {true, false}) {
            Branches branches(start.map);
            PrefabRig& editor = weEdit ? branches.ours : branches.theirs;
            PrefabRig& planter = weEdit ? branches.theirs : branches.ours;
            editPrefabPart(editor, ObjectKey{2}, "radius", 0.77);
            addPrefabPart(editor, ObjectKey{2}, "stump", {2, 0});
            planter.apply(removeObjects(planter.map, std::array{ObjectKey{2}}));
            planter.apply(moveObjects(planter.map, std::array{ObjectKey{3}}, {0, 20}));
            planter.place("tree", {40, 0});
            const Map merged = branches.merged();
            QCOMPARE(sentencesOfConflicts(merged), "");
            QCOMPARE(merged.objects.size(), 6U);
            QCOMPARE(overridesInMap(merged), "");
            QCOMPARE(groupNames(merged).size(), 3U);
            QVERIFY(hasUniqueIds(merged));
            QCOMPARE(std::ranges::count_if(merged.objects,
                                           [](const ObjectPtr& object) { return object->origin().z > 15; }),
                     2);
        }
    }

    void partsThatBothSidesAddAreAllKept() {
        PrefabRig start;
        start.makeCart();
        start.place(start.lastPrefab(), {10, 0});
        Branches branches(start.map);
        addPrefabPart(branches.ours, ObjectKey{1}, "lamp", {0, 3});
        addPrefabPart(branches.theirs, ObjectKey{1}, "seat", {0, -3});
        const Map merged = branches.merged();
        QCOMPARE(sentencesOfConflicts(merged), "");
        QCOMPARE(merged.settings.prefabs.front()->parts.size(), 5U);
        QCOMPARE(merged.objects.size(), 10U);
        QCOMPARE(overridesInMap(merged), "");
        QVERIFY(hasUniqueIds(merged));
    }

    void aPrefabInDisputeIsOneConflict() {
        Branches branches{Map()};
        editPrefabPart(branches.ours, branches.ours.place("tree", {0, 0}).front(), "radius", 1.0);
        editPrefabPart(branches.theirs, branches.theirs.place("tree", {9, 0}).front(), "radius", 2.0);
        const Map merged = branches.merged();
        QCOMPARE(sentencesOfConflicts(merged), "Both sides of a merge changed the prefab \"Tree\": its "
                                               "Radius is 1 m in ours and 2 m in theirs.");
        const ConflictPtr placed = placedOn(merged, merged.settings.conflicts.front());
        QCOMPARE(versionOf(*placed, MergeSide::Ours).objects.at(0)->bounds, (Aabb{{-1, -1}, {1, 1}}));
        QCOMPARE(placeOf(*placed).value(), (Aabb{{-2, -2}, {2, 2}}));
        for (const auto& [side, radius] : {std::pair{MergeSide::Ours, 1.0}, {MergeSide::Theirs, 2.0}}) {
            const PrefabRig settled{settledFor(merged, side)};
            QCOMPARE(settled.radiusOf(ObjectKey{1}), radius);
            QCOMPARE(settled.radiusOf(ObjectKey{2}), radius);
        }
    }

    void anOverrideOfARemovedPartIsAConflict() {
        PrefabRig start;
        start.makeCart();
        start.place(start.lastPrefab(), {10, 0});
        start.place(start.lastPrefab(), {20, 0});
        const auto wheelsIn = [](const Map& map) {
            return std::ranges::count(map.objects, "wheel", &MapObject::type);
        };
        for (const bool weRemove : {true, false}) {
            Branches branches(start.map);
            PrefabRig& remover = weRemove ? branches.ours : branches.theirs;
            PrefabRig& other = weRemove ? branches.theirs : branches.ours;
            remover.apply(
                remover.carried(ObjectKey{2}, removeObjects(remover.map, std::array{ObjectKey{2}})));
            // Moving a whole instance overrides nothing.
            other.apply(moveObjects(other.map, std::array{ObjectKey{7}, ObjectKey{8}, ObjectKey{9}}, {0, 9}));
            QCOMPARE(sentencesOfConflicts(branches.merged()), "");
            QCOMPARE(wheelsIn(branches.merged()), 0);

            other.apply(other.setting(ObjectKey{5}, "radius", 2.0));
            other.apply(other.setting(other.place(start.lastPrefab(), {30, 0}).at(1), "radius", 2.0));
            const Map merged = branches.merged();
            QCOMPARE(merged.settings.conflicts.size(), 2U);
            QCOMPARE(wheelsIn(settledFor(merged, weRemove ? MergeSide::Ours : MergeSide::Theirs)), 0);
            const Map kept = settledFor(merged, weRemove ? MergeSide::Theirs : MergeSide::Ours);
            QCOMPARE(wheelsIn(kept), 2);
            QCOMPARE(QString::fromStdString(writeMap(kept)).count("\"radius\": 2}"), 2);
            QVERIFY(hasUniqueIds(kept));
        }
    }

    void rulesKeepTheOrderThatOneSideGaveThem() {
        const auto withRules = [](const char* rules) {
            return mapFromSketch(QString("'carom': {'rules': [%1]}").arg(rules));
        };
        const Map base = withRules("{'a': 'p', 'b': 'coin'}, {'a': 'p', 'b': 'spike'}");
        const Map edited = withRules("{'a': 'p', 'b': 'coin', 'score': 2}, {'a': 'p', 'b': 'spike'}");
        const Map reordered = withRules("{'a': 'p', 'b': 'spike'}, {'a': 'p', 'b': 'coin'}");
        const std::string both =
            writeMap(withRules("{'a': 'p', 'b': 'spike'}, {'a': 'p', 'b': 'coin', 'score': 2}"));
        QCOMPARE(writeMap(mergeMaps(base, edited, reordered)->map), both);
        QCOMPARE(writeMap(mergeMaps(base, reordered, edited)->map), both);
    }

    void aDeletedPrefabLeavesNoLinks() {
        PrefabRig start;
        start.place("tree", {0, 0});
        Branches branches(start.map);
        branches.ours.apply(deletePrefab(branches.ours.map, start.lastPrefab()));
        branches.theirs.place("tree", {9, 0});
        const auto linksIn = [](const Map& map) {
            return QString::fromStdString(writeMap(map)).count("\"prefab\": ");
        };
        QCOMPARE(branches.merged().objects.size(), 2U);
        QCOMPARE(linksIn(branches.merged()), 0);

        editPrefabPart(branches.theirs, ObjectKey{1}, "radius", 2.0);
        CAROM_VERIFY_SAYS(sentencesOfConflicts(branches.merged()), "our side deleted the prefab");
        QCOMPARE(linksIn(settledFor(branches.merged(), MergeSide::Ours)), 0);
        QCOMPARE(contentsOfMap(settledFor(branches.merged(), MergeSide::Theirs)),
                 contentsOfMap(branches.theirs.map));
    }

    void theImportRecordFollowsRenumberedObjects() {
        QFile file(CAROM_SOURCE_DIR "/tests/released/imported-map-1.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        Branches branches(mapFromText(file.readAll()));
        branches.ours.apply(addObjects(branches.ours.map, {makeObstacle("drawn", {{50, 0}, {51, 1}})}));
        branches.ours.map.settings.importedFrom = "moved.tmx";
        branches.theirs.apply(
            addObjects(branches.theirs.map, {makeObstacle("imported", {{60, 0}, {61, 1}})}));
        auto record = std::make_shared<ImportRecord>(*branches.base.settings.import);
        record->objects.emplace_back().id = branches.theirs.map.objects.back()->id;
        branches.theirs.map.settings.import = record;
        const Map merged = branches.merged();
        QCOMPARE(sentencesOfConflicts(merged), "");
        QCOMPARE(merged.settings.importedFrom, "moved.tmx");
        QCOMPARE(
            (*std::ranges::find(merged.objects, merged.settings.import->objects.back().id, &MapObject::id))
                ->type,
            "imported");

        branches.ours.map.settings.import = nullptr;
        QCOMPARE(sentencesOfConflicts(branches.merged()),
                 "Both sides of a merge changed the map: its import record differs.");
        QVERIFY(!settledFor(branches.merged(), MergeSide::Ours).settings.import);
        QVERIFY(settledFor(branches.merged(), MergeSide::Theirs).settings.import);
    }

    void twoWallsThatShutTheRouteAreReported() {
        Map start = mapFromSketch(gridSketch(9, "0, 0, 0, 0, 0, 0, 0, 0, 0", 4));
        start.settings.endPoint = {30, 0, 0};
        Branches branches(start);
        branches.ours.apply(addObjects(branches.ours.map, {makeObstacle("wall", {{10, -9}, {11, 0}})}));
        // Their problem is not new, although its obstacles get other ids.
        const MapObject twin = makeObstacle("wall", {{10, 0}, {11, 9}});
        branches.theirs.apply(addObjects(branches.theirs.map, {twin, twin}));
        const Map merged = branches.merged();
        const std::vector<Problem> problems =
            problemsOfMerging(merged, branches.ours.map, branches.theirs.map);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems.front().code(), "end-unreachable");
        const ProblemChanges changes = problemChangesBetween(merged, branches.ours.map).value();
        QVERIFY(changes.came.empty());
        QCOMPARE(changes.went.size(), 2U);
    }

    void everyKeyOfAFileIsMerged() {
        QFile file(CAROM_SOURCE_DIR "/tests/fixtures/map/every-key.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Map full = mapFromText(file.readAll());
        // Both sides change every object, so each property has to be carried over by itself.
        Map bare;
        Map dismissing;
        for (const ObjectPtr& object : full.objects) {
            MapObject blank = blankObject(object->role);
            blank.id = object->id;
            blank.key = object->key;
            bare.objects.push_back(std::make_shared<MapObject>(blank));
            blank.dismissed = {"x"};
            dismissing.objects.push_back(std::make_shared<MapObject>(blank));
        }
        Map merged = mergeMaps(bare, dismissing, full)->map;
        for (ObjectPtr& object : merged.objects) {
            auto copy = std::make_shared<MapObject>(*object);
            QCOMPARE(std::erase(copy->dismissed, "x"), 1U);
            object = std::move(copy);
        }
        // Custom properties and unknown keys may come in another order.
        const auto charactersOf = [](const Map& map) {
            std::string text = contentsOfMap(map).toStdString();
            std::ranges::sort(text);
            return text;
        };
        QVERIFY2(charactersOf(merged) == charactersOf(full), writeMap(merged).c_str());
    }

    void gitsMarkersAreNamedAsTheCause() {
        for (const char* text : {"<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> b\n",
                                 "{\"obstacles\": [\r\n{},\r\n<<<<<<< HEAD\r\n{}\r\n=======\r\n]}",
                                 "{\"obstacles\": [\n{}\n>>>>>>> b\n]}"}) {
            QCOMPARE(readMap(text).error().cause.phrase.code, "conflict-markers");
        }
        CAROM_VERIFY_RESULT(readMap("/*\n=======\n*/ {\"name\": \"<<<<<<< HEAD\", \"obstacles\": []}"));
    }
};

CAROM_TEST_SUITE(MapMergeTest)

} // namespace carom::test

#include "merge_test.moc"
