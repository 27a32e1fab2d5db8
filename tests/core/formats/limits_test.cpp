#include "core/base/limits.h"
#include "tests/core/import/importing.h"

namespace carom::test {
namespace {

QByteArray zlibLayer(const QByteArray& bytes, const QByteArray& attributes = "name='Walls'") {
    // Qt puts the length before zlib's own stream.
    return "<layer " + attributes + "><data encoding='base64' compression='zlib'>" +
           qCompress(bytes).mid(4).toBase64() + "</data></layer>";
}

QByteArray numbered(const QByteArray& pattern, int count) {
    QByteArray all;
    for (int i = 0; i < count; ++i) {
        all += QByteArray(pattern).replace("%", QByteArray::number(i));
    }
    return all;
}

/// A row of tiles whose one kind has these collision shapes.
QByteArray rowOfTiles(int count, const QByteArray& shapes, const QByteArray& className = "wall") {
    return tmx("<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0' type='" + className +
                   "'><objectgroup>" + shapes + "</objectgroup></tile></tileset>" +
                   zlibLayer(QByteArray("\1\0\0\0", 4).repeated(count)),
               count, 1);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void eachLimitIsNamedWhenItIsPassed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("claimed map") << tmx({}, 100'000, 10'000) << "limit of 16000000 cells";
        QTest::newRow("claimed layer")
            << tmx(csvLayer("1", "width='1000000000' height='1000000000'")) << "limit of 16000000 cells";
        QTest::newRow("chunks far apart")
            << tmx("<layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
                   "<chunk x='99999' y='99999' width='1' height='1'>1</chunk></data></layer>")
            << "limit of 16000000 cells";
        QTest::newRow("claimed LDtk layer")
            << fixtureText("ldtk/caves/Hall.ldtkl").replace("\"__cWid\": 12", "\"__cWid\": 1000000000")
            << "limit of 16000000 cells";
        QTest::newRow("decompression")
            << tmx(zlibLayer(QByteArray(1'000'000, '\0'))) << "holds more than its 100 cells";
        QTest::newRow("nesting") << tmx(QByteArray("<group>").repeated(9999) +
                                        QByteArray("</group>").repeated(9999))
                                 << "limit of 64 levels";
        QTest::newRow("XML") << tmx(QByteArray("<a/>b").repeated(limits::xmlValues / 2))
                             << "limit of 3000000 XML";
        QTest::newRow("classes") << tmxObjects(numbered("<object type='%'/>", limits::importedParts + 1))
                                 << "limit of 5000 layers";
        QTest::newRow("files") << tmx(numbered("<tileset source='%.tsx'/>", limits::importedFiles + 1))
                               << "limit of 2000 files";
        QTest::newRow("properties") << tmxObjects("<object><properties>" +
                                                  numbered("<property name='%'/>", 10'001) +
                                                  "</properties></object>")
                                    << "limit of 10000 keys";
        QTest::newRow("shapes by tiles")
            << rowOfTiles(2000, numbered("<object x='%' width='1' height='1'/>", 200))
            << "limit of 1000000 shapes";
        QTest::newRow("text by tiles")
            << rowOfTiles(999, "<object width='1' height='1'/>", QByteArray(20'000, 'a'))
            << "limit of 16 MiB";
        QTest::newRow("obstacles") << rowOfTiles(limits::importedObjects + 1,
                                                 "<object width='1' height='1'/>")
                                   << "limit of 200000 obstacles";
        QTest::newRow("coordinates") << tmxObjects("<object id='3' x='1e9' width='16' height='16'/>")
                                     << "Walls 3 cannot be imported";
        QTest::newRow("past a double") << QByteArray(R"({"startPoint": {"x": 9e308}})") << "out of range";
        QTest::newRow("cells of a record")
            << QByteArray(
                   R"({"carom": {"import": {"source": "tiled", "terrain": {"runs": [[1, 1000000000]]}}}})")
            << "from 0 to 2000000";
        QTest::newRow("terrain cells")
            << R"({"terrain": {"data": [[)" + QByteArray("0,").repeated(limits::terrainCells) + "0]]}}"
            << "limit of 2000000";
        QTest::newRow("objects") << R"({"obstacles": [)" + QByteArray("{},").repeated(limits::objects) +
                                        "{}]}"
                                 << "limit of 500000";
        QTest::newRow("mask pixels") << R"({"carom": {"bodies": [{"shape": {"kind": "mask", "rows": [)" +
                                            QByteArray("\"") + QByteArray(2000, '.') + '"' +
                                            QByteArray(R"(,"")").repeated(600) + "]}}]}}"
                                     << "at most 1048576 pixels";
    }

    void eachLimitIsNamedWhenItIsPassed() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        const QString refusal = refusalOf(importText(text));
        CAROM_VERIFY_SAYS(refusal, words);
    }

    void aTangledPolygonIsLeftOutAndNamed() {
        QByteArray points;
        for (int i = 0; i < 101; ++i) {
            const Vec2 point = directionAt(i * 50 * 360.0 / 101) * 100;
            points += QByteArray::number(point.x) + ',' + QByteArray::number(point.z) + ' ';
        }
        CAROM_VERIFY_SAYS(
            reportOf(
                importText(tmxObjects("<object id='2'><polygon points='" + points + "'/></object>"))->notes),
            "more than 1000 times: Walls 2.");
    }

    void anOutlineOfTooManyPointsIsLeftOutAndNamed() {
        const QByteArray xml =
            tmxObjects("<object id='1' width='8' height='8'/><object id='2'><polyline points='" +
                       numbered("%,0 ", 1001) + "'/></object>");
        const QByteArray json =
            R"({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [], "layers": [)"
            R"({"type": "objectgroup", "name": "Walls", "objects": [{"id": 1, "width": 8, "height": 8},)"
            R"({"id": 2, "polygon": [)" +
            numbered(R"({"x": %},)", 1500) + R"({"y": 9}]}]}]})";
        for (const QByteArray& text : {xml, json}) {
            const Imported imported = importText(text).value();
            QCOMPARE(imported.map.objects.size(), 1U);
            CAROM_VERIFY_SAYS(reportOf(imported.notes), "more than 1000 points: Walls 2.");
        }
    }

    void aFolderIsNoTileset() {
        const Source source = sourceOf(tmx("<tileset source='templates'/>")).value();
        CAROM_VERIFY_SAYS(reportOf(std::get<SourceLevel>(source).missing), "not an ordinary file");
    }

    void aTilesetAndATemplateMayNameEachOther() {
        const auto readNamed = [](const std::filesystem::path& path) -> Result<std::string> {
            return path.extension() == ".tsx"
                       ? "<tileset tilewidth='16' tileheight='16'><tile id='0'><objectgroup><object "
                         "template='a.tx'/></objectgroup></tile></tileset>"
                       : "<template><tileset source='a.tsx'/><object gid='1' width='8' "
                         "height='8'/></template>";
        };
        const Source source =
            readSource(tmxObjects("<object template='a.tx'/>").toStdString(), "level.tmx", {}, readNamed)
                .value();
        QCOMPARE(importSource(source, {})->map.objects.at(0)->bounds.size(), (Vec2{0.25, 0.25}));
    }
};

CAROM_TEST_SUITE(LimitsTest)

} // namespace carom::test

#include "limits_test.moc"
