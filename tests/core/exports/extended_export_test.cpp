#include "tests/core/exports/export_rig.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace carom::test {
namespace {

Map mapToExtend() {
    return readMap(R"({"startPoint": {"y": 1}, "team": 1, "obstacles": [
        {"id": 1, "type": "rock", "carom": {"name": "big", "position": {"x": 9, "z": 9},
         "shape": {"kind": "circle", "radius": 1}, "properties": {"loot": [1], "hp": 3, "loot": [{"gold": 2}]}}},
        {"id": 8, "type": "lava", "carom": {"sensor": true, "shape": {"kind": "circle", "radius": 2}}},
        {"id": 8, "type": "ice", "bounds": {"max": {"x": 1, "y": 3, "z": 1}}, "carom": {"sensor": true}}],
        "carom": {"server": {"rules": "swept"}, "properties": {"waves": [3, 5], "big": 9007199254740993},
        "markers": [{"id": 7, "type": "spawn", "name": "red", "position": {"x": 3, "z": 4}, "angle": 90, "properties": {"team": 1}}],
        "bodies": [{"id": 9, "type": "coin", "position": {"x": 5, "z": 6}, "shape": {"kind": "circle", "radius": 0.5}}]}})")
        .value()
        .map;
}

QJsonValue extendedMember(const std::string& text, const char* key) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object().value(key);
}

} // namespace

class ExtendedExportTest : public QObject {
    Q_OBJECT

private slots:
    void holdsWhatTheGameNeeds() {
        const MadeExport made = makeExport(mapToExtend(), ExportTarget::Extended, {}).value();
        for (
            const char* line :
            {R"("object": 1, "name": "big", "properties": {"hp": 3, "loot": [{"gold": 2}]}})",
             R"({"id": 7, "type": "spawn", "name": "red", "position": {"x": 3, "y": 1, "z": 4}, "angle": 90, "properties": {"team": 1}})",
             R"({"id": 8, "type": "ice", "name": "", "boxes": [{"min": {"x": 0, "y": 0, "z": 0}, "max": {"x": 1, "y": 3, "z": 1}}], "properties": {}})",
             R"("position": {"x": 5, "y": 1, "z": 6}, "bounds": {"min": {"x": 4.5, "y": 1, "z": 5.5}, "max": {"x": 5.5, "y": 1, "z": 6.5}})",
             R"("properties": {"waves": [3, 5], "big": 9007199254740993})",
             R"("server": {"rules": "swept", "stride": 0.2, "maxCells": 10000})"}) {
            QVERIFY2(made.bytes.find(line) != std::string::npos, line);
        }
        QVERIFY(extendedMember(made.bytes, "zones")[0]["boxes"].toArray().size() > 4);
        QCOMPARE(extendedMember(made.bytes, "obstacles")[made.count - 1]["object"], 1);
        QCOMPARE(made.notes.size(), 2U);
        QCOMPARE(describe(made.notes.back()), "Unknown keys left out: team.");
    }

    void opensWithAllThatItHolds() {
        std::vector<Map> maps = samplesToExport();
        maps.push_back(mapToExtend());
        for (const Map& map : maps) {
            const std::string text = exportText(map, ExportTarget::Extended);
            const Map opened = readMap(writeMap(readMap(text).value().map)).value().map;
            QVERIFY(exportText(opened, ExportTarget::Server) == exportText(map, ExportTarget::Server));
            const std::string again = exportText(opened, ExportTarget::Extended);
            for (const char* key : {"markers", "zones", "properties", "server"}) {
                QCOMPARE(extendedMember(again, key), extendedMember(text, key));
            }
            QCOMPARE(extendedMember(again, "bodies").toArray().size(),
                     extendedMember(text, "bodies").toArray().size());
        }
    }

    void aTeamsOwnKeysOfTheSameNamesStayAsTheyAre() {
        const LoadedMap loaded =
            readMap(R"({"obstacles": [], "markers": 1, "zones": [2], "bodies": [], "server": {}})").value();
        QVERIFY(loaded.origin == MapOrigin::Server);
        QCOMPARE(loaded.map.settings.unknownKeys.size(), 4U);
    }

    void replacesOnlyAnExportAsItWasWritten() {
        const QTemporaryDir folder;
        const std::filesystem::path path = QDir(folder.path()).filesystemPath() / "out.json";
        const std::string text = exportText(mapToExtend(), ExportTarget::Extended);
        for (const ExportTarget target : {ExportTarget::Server, ExportTarget::Extended}) {
            QCOMPARE(lossOfReplacing(path, text, target), "");
            QCOMPARE(lossOfReplacing(path, withTextReplaced(text, "\n", "\r\n"), target), "");
            QCOMPARE(lossOfReplacing(path, exportText(mapToExtend(), ExportTarget::Server), target), "");
            QVERIFY(
                lossOfReplacing(path, withTextReplaced(text, "\"angle\"", "\"mine\": 1, \"angle\""), target)
                    .contains("did not export"));
            QVERIFY(lossOfReplacing(path, withTextReplaced(text, ", ", ",\n"), target)
                        .contains("did not export"));
        }
        QVERIFY(lossOfReplacing(path, text, ExportTarget::Tiled).contains("is an export"));
    }
};

CAROM_TEST_SUITE(ExtendedExportTest)

} // namespace carom::test

#include "extended_export_test.moc"
