#include "core/checks/find_problems.h"
#include "core/formats/map_reader.h"
#include "core/formats/runs/recording_json.h"
#include "core/map/prefabs/prefab.h"
#include "tests/core/capture/capture_script.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

std::filesystem::path releasedPath(const char* name) {
    return std::filesystem::path(CAROM_SOURCE_DIR "/tests/released") / name;
}

std::string releasedText(const char* name) {
    return readFile(releasedPath(name)).value();
}

Map releasedMap(const char* name) {
    return readMap(releasedText(name)).value().map;
}

} // namespace

/// While a file's format is the newest, writing it again shows that nothing was lost. A migration replaces
/// that comparison with one against the new format's file.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aMapOpensWhole() {
        for (const char* name : {"map-1.json", "imported-map-1.json", "map-2.json", "imported-map-2.json",
                                 "imported-ldtk-2.json", "imported-unity-2.json"}) {
            const Result<LoadedMap> loaded = readMap(releasedText(name));
            CAROM_VERIFY_RESULT(loaded);
            QVERIFY(loaded->fileProblems.empty());
            QCOMPARE(writeMap(loaded->map), releasedText(name));
            // Or else a key that is no longer understood would pass, since unknown ones are kept.
            for (const Problem& problem : findProblems(loaded->map)) {
                QVERIFY(problem.message.phrase.code != "unknown-key");
            }
        }
    }

    void format2KeepsItsSettings() {
        const MapSettings settings = releasedMap("map-2.json").settings;
        QVERIFY(settings.pixels == (MapPixels{16, {-1, 15}}));
        QVERIFY(settings.server == (ServerSettings{RuleSet::Swept, 0.1, 20'000}));
        QVERIFY(settings.lastExport == (ExportChoice{ExportTarget::Tiled, "export-tiled-1.tmx", true}));
        QVERIFY(settings.custom.at(1) == (CustomProperty{"lives", 3.0}));
        QVERIFY(settings.stateOfGroup("House").asOne && settings.game.rules.at(0).crushed);
        const Prefab& lamp = *settings.prefabs.at(0);
        QCOMPARE(lamp.name + " " + lamp.source + " " + lamp.sourceId, "Lamp props.json 5f0c2a91be47");
        QVERIFY(lamp.parts.at(0)->isObstacle() && lamp.parts.at(1)->isBody() && lamp.parts.at(2)->isMarker());
        QCOMPARE(lamp.rules.at(0).b, "moth");
    }

    void format2KeepsItsObjects() {
        const Map map = releasedMap("map-2.json");
        // The hut's south wall, the doorway in it, and the side that closes it.
        QVERIFY(isSolidAt(map, {21.9, 10.1}) && !isSolidAt(map, {22.1, 10.1}) && isSolidAt(map, {20, 12}));
        QVERIFY(withId(map, 2).isLadder());
        QVERIFY(withId(map, 7).link == (PrefabLink{"lamp", ObjectId{2}, ObjectId{6}, {90, true, 2}}));
        const Controller& hero = withId(map, 9).controller;
        QVERIFY(hero.stepHeight == 0.25 && hero.dropThrough && hero.climbSpeed == 2);
        QVERIFY(hero.jumpBuffer == 0.1 && hero.jumpCut == 0.5);
        const MapObject& red = withId(map, 12);
        QVERIFY(red.isMarker() && red.name == "red" && red.angle == 90 && red.note == "Faces up.");
        QCOMPARE(red.origin(), (Vec2{3, 4}));
    }

    void anImportedMapStillKnowsItsSource() {
        for (const auto& [name, from] : {std::pair{"imported-map-1.json", "imported-map-1.tmx"},
                                         {"imported-map-2.json", "imported-map-2.tmx"},
                                         {"imported-ldtk-2.json", "imported-ldtk-2.ldtk"},
                                         {"imported-unity-2.json", "imported-unity-2.unity"}}) {
            const Map map = releasedMap(name);
            const Source source = loadSource(releasedPath(from), {}).value();
            const Result<Imported> again = importSource(source, map.settings.import->choices, &map);
            CAROM_VERIFY_RESULT(again);
            QCOMPARE(writeMap(again->map), writeMap(map));
        }
    }

    void anImportRecordKeepsItsChoices() {
        const ImportRecord tiled = *releasedMap("imported-map-2.json").settings.import;
        QVERIFY(tiled.choices.view == LevelView::Side && tiled.choices.stated.contains({"Collision", ""}));
        QCOMPARE(tiled.choices.uses.at({"Things", "plank"}), PartUse::OneWay);
        QCOMPARE(tiled.choices.uses.at({"Things", "rope"}), PartUse::Ladder);
        QVERIFY(!tiled.choices.lastUses.contains({"Things", "rope"}));
        QVERIFY(tiled.play.value().character == ObjectId{5} && tiled.play.value().jumpSpeed == 12.3);
        const ImportRecord ldtk = *releasedMap("imported-ldtk-2.json").settings.import;
        QVERIFY(ldtk.levelIid == "level-hall" && ldtk.choices.unconfirmed.contains({"Stuff", "moss"}));
    }

    void anExportToTiledGivesBackItsMap() {
        // Without what docs/tiled-export.md says that the export leaves out.
        QByteArray wanted = QByteArray::fromStdString(releasedText("map-2.json"));
        for (const char* key : {R"( "note": "Two doorways.",)", R"( "note": "Faces up.",)",
                                R"("note": "Every key that is new in 1.1.",)", R"("source": "props.json",)",
                                R"("sourceId": "5f0c2a91be47",)"}) {
            wanted.replace(key, "");
        }
        Map exported = readMap(wanted.toStdString()).value().map;
        exported.settings.lastExport = {};
        for (const char* name : {"export-tiled-1.tmx", "export-tiled-1.tmj"}) {
            const Result<Imported> back = importSource(loadSource(releasedPath(name)).value(), {});
            CAROM_VERIFY_RESULT(back);
            Map map = back->map;
            const auto red = std::ranges::find(map.objects, "red", &MapObject::name);
            MapObject moved = *map.objects.at(red - map.objects.begin());
            QVERIFY(moved.sprite.image.ends_with("/released/flag.png"));
            moved.sprite.image = withId(exported, 12).sprite.image;
            *red = std::make_shared<MapObject>(moved);
            QCOMPARE(writeMap(map), writeMap(exported));
        }
    }

    void anExtendedExportOpensWhole() {
        const Map map = releasedMap("export-extended-1.json");
        const Map drawn = releasedMap("map-2.json");
        QVERIFY(map.settings.server == drawn.settings.server && map.settings.custom == drawn.settings.custom);
        QVERIFY(*map.terrain == *drawn.terrain);
        for (const ObjectPtr& object : drawn.objects) {
            const MapObject& read = withId(map, toInteger(object->id));
            QCOMPARE(read.type + read.name, object->type + object->name);
            QVERIFY(read.role == object->role && read.sensor == object->sensor &&
                    read.angle == object->angle);
            QVERIFY(read.custom == object->custom);
            // A wall and a polygon are several boxes each.
            QVERIFY(read.bounds == object->bounds || read.type == "wall" || read.type == "ramp");
        }
        QCOMPARE(ofType(map, "wall").size(), 6U);
    }

    void aCaptureOpensWhole() {
        const Capture capture = readWholeCapture(releasedText("capture-1.jsonl"));
        QVERIFY(capture.tickRate == 30 && !capture.yDown && capture.inPixels);
        QVERIFY(capture.frames.size() == 4 && capture.badFrames == 0 && capture.skippedLines == 1);
        QCOMPARE(capture.frames[0].header->ignore.at(0)[1], "bullet");
        const std::vector<Hitbox> statics = capture.staticsAt(1);
        QCOMPARE(statics.at(0).bounds, (Aabb{{400, 0}, {406, 160}}));
        QVERIFY(capture.actor(statics.at(1).actor).oneWay && statics.at(1).points.size() == 3);
        QVERIFY(capture.actor(statics.at(2).actor).sensor && statics.at(2).radius() == 8);
        QCOMPARE(capture.actor(capture.frames[1].contacts.at(0)[1]).id, "coin");
        QVERIFY(capture.staticsAt(2).size() == 2 && capture.frames[2].movers[0].teleported);
        QCOMPARE(capture.frames[3].number, 9);
        QCOMPARE(summaryOf(capture, findingsIn(capture)), "tunnelling 2 7 post");
    }

    void aRecordingOfFormat2OpensWhole() {
        const LoadedMap loaded = readMap(releasedText("recording-1-map-2.json")).value();
        const Recording recording = loaded.recording.value();
        QCOMPARE(writeRecording(recording, loaded.map), releasedText("recording-1-map-2.json"));
        QCOMPARE(writeMap(loaded.map), releasedText("map-2.json"));
        QVERIFY(recording.simulation == 2 && recording.script.frames == 4 && recording.prints.size() == 5);
    }

    void aRecordingOpensWholeAndReplays() {
        const Result<LoadedMap> loaded = readMap(releasedText("recording-1.json"));
        CAROM_VERIFY_RESULT(loaded);
        const Recording recording = loaded->recording.value();
        QCOMPARE(writeRecording(recording, loaded->map), releasedText("recording-1.json"));
        QCOMPARE(recording.script.nudges.size(), 1U);
        // The step has been corrected since, and Carom says so.
        QCOMPARE(recording.simulation, 1);
        QVERIFY(recording.versionNote());
    }
};

CAROM_TEST_SUITE(ReleasedFilesTest)

} // namespace carom::test

#include "released_files_test.moc"
