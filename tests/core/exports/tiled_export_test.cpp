#include "core/formats/exports/tiled_layout.h"
#include "core/map/edit/pixels.h"
#include "tests/core/exports/export_rig.h"
#include "tests/core/walls/wall_samples.h"
#include "tests/support/random_level.h"
#include "tests/support/random_shapes.h"

#include <QProcess>
#include <QTemporaryDir>

namespace carom::test {
namespace {

void addRandomTraits(Random& random, MapObject& object) {
    const std::array<std::string, 5> texts{"", "a <b> & \"c\"", "两\n行\r\x01\xEF\xBF\xBF", " \n", "1"};
    object.name = texts.at(random.below(5));
    setCustom(object, std::array{"oneWay", "object", "mass", "team"}.at(random.below(4)),
              std::array<CustomValue, 5>{true, random.unit(), 3e9, 1e6, texts.at(random.below(5))}.at(
                  random.below(5)));
    if (object.isObstacle()) {
        object.height = {random.between(-1, 0), random.between(1, 3)};
        object.oneWay = random.below(4) == 0;
        object.sensor = random.below(4) == 0;
        object.path.points.resize(random.below(4) == 0 ? 2 : 0, randomPoint(random, 3));
    } else if (object.isBody()) {
        object.velocity = randomPoint(random, 9);
        object.controller.kind = static_cast<ControllerKind>(random.below(3));
    }
}

/// Unrounded numbers, every kind of shape and role, and ids that Tiled cannot hold.
Map randomMapForTiled(std::uint64_t seed) {
    Random random(seed);
    Scene scene = randomLevel(random, 3, 0);
    for (int i = 0; i < 12; ++i) {
        const Vec2 place = randomPoint(random, seed % 2 == 0 ? 8 : 3000);
        MapObject& object = scene.add(i % 3 == 0 ? makeBody("crate", place, randomShape(random, 2))
                                                 : makeObstacle("rock", place, randomShape(random, 2)));
        if (random.below(3) == 0) {
            object.shapes.push_back({randomShape(random, 1), randomPoint(random, 1)});
            fitBounds(object);
        }
        addRandomTraits(random, object);
    }
    scene.solid({}, WallShape{{{0, 0}, {4, 0}, Vec2{7, 3} + randomPoint(random, 1)}, 0.3, false, {{2, 1}}});
    MapObject& marker = scene.add(makeMarker("spawn", randomPoint(random, 8)));
    marker.angle = random.between(-400, 400);
    addRandomTraits(random, marker);
    Map map = scene.map();
    for (ObjectPtr& object : map.objects) {
        auto renumbered = std::make_shared<MapObject>(*object);
        renumbered->id =
            std::array{object->id, ObjectId{-7}, ObjectId{5}, ObjectId{1LL << 40}}.at(random.below(4));
        object = std::move(renumbered);
    }
    if (random.below(3) > 0) {
        map.settings.pixels = {random.below(2) == 0 ? 24 : random.between(1, 100), randomPoint(random, 20)};
    }
    return readMap(writeMap(map)).value().map;
}

/// At 10 pixels to the metre from (0, 10): a box 1, a room 2 with a door, a platform 3, a ball 4, a marker 5.
Map mapToEditInTiled() {
    return readMap(
               R"({"terrain": {"width": 3, "height": 2, "cellSize": 1, "data": [[1, 1, 0], [1, 1, 7]]}, "obstacles": [
        {"id": 1, "type": "wall", "bounds": {"min": {"x": 4, "z": 4.123456789}, "max": {"x": 6, "y": 3, "z": 5}}},
        {"id": 2, "type": "room", "carom": {"position": {"x": 10, "z": 0}, "shape": {"kind": "wall", "thickness": 1,
         "points": [{"x": 0, "z": 0}, {"x": 8, "z": 0}], "openings": [{"at": 4, "width": 2}]}}},
        {"id": 3, "type": "lift", "bounds": {"min": {"x": 7, "z": 7}, "max": {"x": 9, "y": 2, "z": 8}},
         "carom": {"oneWay": true, "note": "secret", "path": {"points": [{"x": 0, "z": 2}]}}}],
        "carom": {"pixels": {"perMetre": 10, "origin": {"x": 0, "z": 10}},
        "bodies": [{"id": 4, "type": "ball", "position": {"x": 5, "z": 9}, "velocity": {"x": 1, "z": 2}, "shape": {"kind": "circle", "radius": 0.5}}],
        "markers": [{"id": 5, "type": "spawn", "position": {"x": 3, "z": 4}, "angle": 90, "properties": {"team": 1}}]}})")
        .value()
        .map;
}

Result<Imported> importTiledText(const std::string& text) {
    return readSource(text, "in.tmx").and_then([](const Source& source) { return importSource(source, {}); });
}

Imported afterEditInTiled(const char* before, const char* after) {
    return importTiledText(
               withTextReplaced(exportText(mapToEditInTiled(), ExportTarget::Tiled), before, after))
        .value();
}

const MapObject& objectNumbered(const Imported& imported, std::int64_t id) {
    const auto& objects = imported.map.objects;
    return *objects.at(std::ranges::find(objects, ObjectId{id}, &MapObject::id) - objects.begin());
}

bool isInsideAny(std::span<const Convex> pieces, Vec2 point) {
    return std::ranges::any_of(pieces, [point](const Convex& piece) {
        if (const auto* disc = std::get_if<Disc>(&piece)) {
            return length(point - disc->centre) < disc->radius;
        }
        const Outline outline(piece);
        return std::ranges::all_of(
            outline.edges(), [point](const Edge& edge) { return dot(point - edge.start, edge.normal) < 0; });
    });
}

} // namespace

class TiledExportTest : public QObject {
    Q_OBJECT

private slots:
    void importingGivesTheSameMap() {
        std::vector<Map> maps = samplesToExport();
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            maps.push_back(randomMapForTiled(seed));
        }
        for (const Map& map : maps) {
            for (const char* name : {"out.tmx", "out.TMJ"}) {
                const Result<Imported> back = importTiledText(exportText(map, ExportTarget::Tiled, name));
                CAROM_VERIFY_RESULT(back);
                QCOMPARE(back->notes.size(), 0U);
                QVERIFY(writeMap(back->map) == writeMap(map));
            }
        }
    }

    void importingGivesTheSameMapAfterTiledHasSavedIt() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Map map = randomMapForTiled(seed);
            const std::string saved =
                savedByTiled(map, seed < 4 ? "out.tmx" : "out.tmj", seed % 4 < 2 ? "tmx" : "json");
            const Result<Imported> back = importTiledText(saved);
            CAROM_VERIFY_RESULT(back);
            QCOMPARE(back->notes.size(), 0U);
            QVERIFY(writeMap(back->map) == writeMap(map));
            QCOMPARE(lossOfReplacing(scratch("old.tmx"), saved, ExportTarget::Tiled), "");
        }
    }

    void withoutItsCopyTheMapIsMadeFromTheObjectsAndProperties() {
        const auto rebuilt = [](const Map& map) {
            return importTiledText(withTextReplaced(exportText(map, ExportTarget::Tiled), R"(name="carom")",
                                                    R"(name="emptied")"));
        };
        Map map = readMap(R"({"name": "keep", "version": "3", "startPoint": {"x": 1, "y": 0.5, "z": 2},
            "terrain": {"width": 3, "height": 3, "cellSize": 0.5, "data": [[1, 1, 0], [7, 1, 0], [0, 0, 0]]}, "obstacles": [
            {"id": 9, "type": "wall", "bounds": {"min": {"x": 4, "y": 1, "z": 4}, "max": {"x": 6, "y": 3, "z": 5}},
             "carom": {"properties": {"friction": "high", "object": 2, "oneWay": true}, "path": {"points": [{"x": 0, "z": 2}]}}},
            {"id": 2, "type": "room", "carom": {"position": {"x": 10, "z": 0}, "shape": {"kind": "wall", "thickness": 1,
             "points": [{"x": 0, "z": 0}, {"x": 8, "z": 0}], "openings": [{"at": 4, "width": 2}]}}},
            {"id": 1099511627776, "type": "tree", "carom": {"position": {"x": 9, "z": 9}, "exportTolerance": 0.25,
             "shape": {"kind": "circle", "radius": 1}}},
            {"id": 3, "bounds": {"max": {"x": 1, "y": 2, "z": 8}}, "carom": {"sensor": true, "ladder": true}}],
            "carom": {"server": {"rules": "swept"}, "properties": {"music": "cave"},
            "bodies": [{"id": 4, "type": "hero", "position": {"x": 5, "z": 9}, "shape": {"kind": "circle", "radius": 0.5},
             "controller": {"kind": "platformer", "stepHeight": 0.25, "dropThrough": true}},
             {"id": 6, "position": {"x": 2, "z": 7}, "shape": {"kind": "polygon",
              "points": [{"x": -1, "z": -1}, {"x": 1, "z": -1}, {"x": 0, "z": 1}]}}],
            "markers": [{"id": 5, "type": "spawn", "position": {"x": 3, "z": 4}, "angle": 90, "properties": {"team": 1}}]}})")
                      .value()
                      .map;
        const Imported back = rebuilt(map).value();
        QCOMPARE(QString::fromStdString(exportText(back.map, ExportTarget::Extended)),
                 QString::fromStdString(exportText(map, ExportTarget::Extended)));
        QCOMPARE(back.notes.size(), 1U);
        QVERIFY(objectNumbered(back, 3).isLadder());
        QVERIFY(objectNumbered(back, 4).controller == objectNumbered({map, {}}, 4).controller);
        QVERIFY(objectNumbered(back, 9).path == objectNumbered({map, {}}, 9).path);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            map = randomMapForTiled(seed);
            const Result<Imported> random = rebuilt(map);
            CAROM_VERIFY_RESULT(random);
            QVERIFY(*random->map.terrain == *map.terrain);
        }
    }

    void theCopyCarriesNothingPrivate() {
        const Map map = readMap(R"({"owner": "secret", "obstacles": [
            {"id": 1, "todo": "secret", "carom": {"sprite": "secret/a.png", "properties": {"loot": [1, 2]}}},
            {"id": 2, "carom": {"sprite": "game/art/b.png"}}],
            "carom": {"rules": [{"a": "x", "b": "y", "why": "secret"}]}})")
                            .value()
                            .map;
        const std::string text = exportText(map, ExportTarget::Tiled, "game/out.tmx");
        QVERIFY(text.find("secret") == std::string::npos);
        const Imported back = importTiledText(text).value();
        QCOMPARE(back.notes.size(), 0U);
        QCOMPARE(objectNumbered(back, 1).unknownKeys.size(), 1U);
        QVERIFY(objectNumbered(back, 2).sprite.image.ends_with("art/b.png"));
    }

    /// Without the stamp, the importer of any Tiled level reads what Tiled has saved.
    void tiledReadsTheSameGeometry() {
        for (std::uint64_t seed = 0; seed < 8; seed += 2) {
            const Map map = randomMapForTiled(seed);
            const MapPixels pixels = map.settings.pixels.value_or(suggestedPixels(map));
            const std::string saved = savedByTiled(map, seed < 4 ? "out.tmx" : "out.tmj", "json");
            const auto level = std::get<SourceLevel>(
                readSource(withTextReplaced(saved, stamp::property, "other"), "in.tmj").value());
            const Affine toMetres =
                Affine::scaling(Vec2{1, -1} / pixels.perMetre).then(Affine::moving(pixels.origin));
            TracedShapes traced;
            for (const SourceObject& object : level.objects) {
                if (object.figures && object.className != "path") {
                    traceFigure(object.figures->front(), object.place.then(toMetres), traced);
                }
            }
            std::vector<Convex> theirs;
            for (const ShapePart& part : traced.shapes) {
                appendConvexPieces(part.shape, part.offset, theirs);
            }
            std::vector<Convex> ours;
            map.terrain->forBlockedCells([&](Cell cell) { ours.emplace_back(map.terrain->boundsOf(cell)); });
            for (const ObjectPtr& object : map.objects) {
                std::ranges::copy(piecesOf(*object), std::back_inserter(ours));
            }
            Random random(seed);
            for (int i = 0; i < 3000; ++i) {
                const Vec2 point = randomPoint(random, 9);
                QCOMPARE(isInsideAny(theirs, point), isInsideAny(ours, point));
            }
        }
    }

    void objectsArePlainAndInPixels() {
        const std::string text = exportText(mapToEditInTiled(), ExportTarget::Tiled);
        for (const char* line : {R"(<object id="6" type="terrain" x="-5" y="85" width="20" height="20" />)",
                                 R"(<object id="3" type="lift" x="70" y="20" width="20" height="10">)",
                                 R"(<object id="5" type="spawn" x="30" y="60" rotation="-90">)",
                                 R"(<property name="oneWay" type="bool" value="true" />)",
                                 R"(<property name="maxY" type="int" value="30" />)",
                                 R"(<property name="velocity.y" type="int" value="-20" />)",
                                 R"(<polyline points="0,0 0,-20" />)"}) {
            QVERIFY2(text.find(line) != std::string::npos, line);
        }
        QVERIFY(text.find("secret") == std::string::npos);
    }

    void changedGeometryComesInAsDrawn() {
        QVERIFY(
            objectNumbered(afterEditInTiled(R"(type="wall" x="40")", R"(type="wall" x="40.01")"), 1).bounds ==
            (Aabb{{4.001, 4.123456789}, {6.001, 5}}));
        const MapObject resized =
            objectNumbered(afterEditInTiled(R"(y="50" width="20")", R"(y="50" width="35")"), 1);
        QVERIFY(resized.shapes.empty() && resized.bounds.max == (Vec2{7.5, 5}) && resized.height.max == 3);
        QCOMPARE(wallOf(objectNumbered(afterEditInTiled(R"(y="95" width="30")", R"(y="75" width="30")"), 2))
                     .openings.size(),
                 1U);
        QCOMPARE(objectNumbered(afterEditInTiled(R"(y="95" width="30")", R"(y="75" width="30")"), 2).position,
                 (Vec2{10, 2}));
        const MapObject parted = objectNumbered(afterEditInTiled(R"(x="150")", R"(x="160")"), 2);
        QVERIFY(parted.shapes.size() == 2 && parted.bounds == (Aabb{{10, -0.5}, {19, 0.5}}));
        const MapObject ball = objectNumbered(afterEditInTiled("<ellipse />", ""), 4);
        QVERIFY(ball.isBody() && ball.isPlainBox() && ball.position == (Vec2{5, 9}) &&
                ball.velocity == (Vec2{1, 2}));
        QCOMPARE(objectNumbered(afterEditInTiled(R"(rotation="-90")", R"(rotation="45")"), 5).angle, -45);
        QCOMPARE(objectNumbered(afterEditInTiled("0,0 0,-20", "0,0 0,-20 30,-20"), 3).path.points.back(),
                 (Vec2{3, 2}));
        QCOMPARE(
            afterEditInTiled(R"(type="start" x="0")", R"(type="start" x="25")").map.settings.startPoint.x,
            2.5);
        QCOMPARE(objectNumbered(afterEditInTiled(R"(name="solids")", R"(name="Walls" offsetx="10")"), 3)
                     .bounds.min.x,
                 8);
    }

    void addedAndRemovedObjectsComeIn() {
        const Imported added = afterEditInTiled(
            R"(<object id="3")", R"(<object id="20" x="0" y="0" width="10" height="20"/><object id="3")");
        QVERIFY(objectNumbered(added, 20).bounds == (Aabb{{0, 8}, {1, 10}}));
        QVERIFY(describe(added.notes.at(0)).ends_with("0 changed, 1 added, 0 removed."));
        const Imported renumbered = afterEditInTiled(R"(<object id="4")", R"(<object id="21")");
        QCOMPARE(renumbered.map.objects.size(), 5U);
        QCOMPARE(objectNumbered(renumbered, 21).velocity, (Vec2{1, 2}));
        QVERIFY(objectNumbered(afterEditInTiled(R"(name="solids")", R"(name="zones")"), 2).isZone());
        const Imported art = afterEditInTiled("</map>", R"(<imagelayer id="9" name="sky"/></map>)");
        QVERIFY(describe(art.notes.at(0)).ends_with("sky."));
    }

    void terrainFollowsItsRectangles() {
        using Rows = std::vector<std::vector<std::int64_t>>;
        const char* cells = R"(x="-5" y="85" width="20" height="20")";
        QVERIFY(afterEditInTiled(cells, R"(x="5" y="95" width="20" height="10")").map.terrain->rows ==
                (Rows{{0, 1, 1}, {0, 0, 7}}));
        const Imported loose = afterEditInTiled(cells, R"(x="-2" y="85" width="20" height="20")");
        QVERIFY(loose.map.terrain->rows == (Rows{{0, 0, 0}, {0, 0, 7}}));
        QVERIFY(loose.map.objects.back()->bounds == (Aabb{{-0.2, -0.5}, {1.8, 1.5}}));
    }

    void changedPropertiesComeIn() {
        QVERIFY(
            !objectNumbered(afterEditInTiled(R"(<property name="oneWay" type="bool" value="true" />)", ""), 3)
                 .oneWay);
        QCOMPARE(objectNumbered(afterEditInTiled(R"(value="30")", R"(value="45")"), 1).height.max, 4.5);
        QCOMPARE(objectNumbered(afterEditInTiled(R"(value="-20")", R"(value="50")"), 4).velocity,
                 (Vec2{1, -5}));
        QCOMPARE(objectNumbered(afterEditInTiled(R"(name="team")", R"(name="side")"), 5).custom.at(0).name,
                 "side");
        const std::string text = exportText(mapToEditInTiled(), ExportTarget::Tiled);
        const Result<Imported> wrong =
            importTiledText(withTextReplaced(text, "ping-pong\" />", "zigzag\" />"));
        QVERIFY(!wrong && describe(wrong.error()).find("\"path.mode\" of lift 3") != std::string::npos);
    }

    void replacesOnlyItsOwnUneditedFile() {
        const std::string text = exportText(mapToEditInTiled(), ExportTarget::Tiled);
        const auto loss = [&](const std::string& old) {
            return lossOfReplacing(scratch("old.tmx"), old, ExportTarget::Tiled);
        };
        QCOMPARE(loss(withTextReplaced(text, "\n", "\r\n")), "");
        QVERIFY(loss(withTextReplaced(text, R"(x="150")", R"(x="160")")).contains("edited in Tiled"));
        QVERIFY(loss(withTextReplaced(text, "</map>", R"(<layer name="art"/></map>)"))
                    .contains("edited in Tiled"));
        QVERIFY(loss(withTextReplaced(text, stamp::property, "other")).contains("level of Tiled"));
        QVERIFY(lossOfReplacing(scratch("old.tmx"), text, ExportTarget::Server).contains("level of Tiled"));
    }

    void aMapThatOnlyTheServerRefusesIsExported() {
        Map map = readMap(R"({"obstacles": [{"id": 1, "bounds": {"min": {"x": 1}}}]})").value().map;
        map.terrain = std::make_shared<Terrain>(
            Terrain{200, 200, 1, std::vector(150, std::vector<std::int64_t>(200, 1))});
        QVERIFY(hasErrors(problemsForExport(map, ExportTarget::Extended)));
        QVERIFY(!hasErrors(problemsForExport(map, ExportTarget::Tiled)));
        QVERIFY(writeMap(importTiledText(exportText(map, ExportTarget::Tiled)).value().map) == writeMap(map));
    }

private:
    std::filesystem::path scratch(const char* name) const {
        return QDir(folder_.path()).filesystemPath() / name;
    }

    /// Has the real Tiled read the export, and write it again in one of its formats.
    std::string savedByTiled(const Map& map, const char* name, const char* format) const {
        QTest::qVerify(writeFile(scratch(name), exportText(map, ExportTarget::Tiled, name)).has_value(), name,
                       "is not written", __FILE__, __LINE__);
        std::filesystem::remove(scratch("saved"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* home : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            environment.insert(home, folder_.path());
        }
        QProcess tiled;
        tiled.setProcessEnvironment(environment);
        tiled.setWorkingDirectory(folder_.path());
        tiled.start("tiled", {"--export-map", format, name, "saved"});
        QTest::qVerify(tiled.waitForFinished() && tiled.exitCode() == 0,
                       "Tiled is installed, and reads the file", tiled.readAllStandardError().constData(),
                       __FILE__, __LINE__);
        return readFile(scratch("saved")).value_or("");
    }

    QTemporaryDir folder_;
};

CAROM_TEST_SUITE(TiledExportTest)

} // namespace carom::test

#include "tiled_export_test.moc"
