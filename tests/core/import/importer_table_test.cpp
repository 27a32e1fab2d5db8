#include "core/import/importer_table.h"
#include "core/import/map_loader.h"
#include "tests/support/compare.h"

namespace carom {

class ImporterTableTest : public QObject {
    Q_OBJECT

private slots:
    void recognisesFilesByContent_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<bool>("needsImport");
        QTest::newRow("Tiled XML") << QByteArray(" <map/>") << QByteArray("tiled") << true;
        QTest::newRow("Tiled JSON") << QByteArray(R"({"tilewidth": 8})") << QByteArray("tiled") << true;
        QTest::newRow("LDtk") << QByteArray(R"({"jsonVersion": "1"})") << QByteArray("ldtk") << true;
        QTest::newRow("Unity") << QByteArray(R"({"terrainGrid": []})") << QByteArray("unity") << false;
        QTest::newRow("Unity scene") << QByteArray("%YAML 1.1\n--- !u!1 &1") << QByteArray("unity-scene")
                                     << true;
        QTest::newRow("map") << QByteArray(R"({"tilewidth": 8, "obstacles": []})") << QByteArray() << false;
        QTest::newRow("plain text") << QByteArray("hello") << QByteArray() << false;
    }

    void recognisesFilesByContent() {
        QFETCH(const QByteArray, text);
        const std::string bytes = text.toStdString();
        SourceFile file(bytes);
        const Importer* importer = findImporter(file);
        QTEST(QByteArray::fromStdString(importer != nullptr ? std::string(importer->key) : ""), "key");
        const Result<LoadedMap> loaded = loadMapText(bytes);
        QTEST(!loaded && loaded.error().cause.phrase.code == "needs-import", "needsImport");
    }

    void listsEachPatternOnce() {
        const QStringList patterns = QString::fromStdString(importerFilePatterns()).split(' ');
        for (const char* pattern : {"*.json", "*.tmx", "*.tmj", "*.ldtk", "*.ldtkl"}) {
            QCOMPARE(patterns.count(pattern), 1);
        }
    }

    void refusesTheRecordOfAnUnknownImporter() {
        QVERIFY(loadMapText(R"({"carom": {"import": {"source": "LDtk"}}})"));
        const Result<LoadedMap> loaded = loadMapText(R"({"carom": {"import": {"source": "paint"}}})");
        QVERIFY(!loaded);
        QVERIFY(
            describe(loaded.error()).starts_with("carom.import.source: Expected one of tiled, ldtk, unity"));
    }
};

CAROM_TEST_SUITE(ImporterTableTest)

} // namespace carom

#include "importer_table_test.moc"
