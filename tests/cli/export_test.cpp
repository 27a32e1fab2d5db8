#include "tests/cli/cli_suite.h"

namespace carom {

class CliExportTest : public test::CliSuite {
    Q_OBJECT

private slots:
    void everyExtendedExportFitsItsSchema() {
        QStringList arguments{QStringLiteral(CAROM_SOURCE_DIR "/resources/extended-export.schema.json")};
        for (const QFileInfo& sample : QDir(CAROM_SOURCE_DIR "/maps").entryInfoList(QDir::Files)) {
            arguments << "-i" << sample.fileName();
            QCOMPARE(run({"export", sample.filePath(), "-o", sample.fileName(), "--target", "extended"}).code,
                     0);
        }
        const Finished valid = run(arguments, {}, CAROM_JSONSCHEMA);
        QVERIFY2(valid.code == 0, valid.err.right(500));
        write("wrong.json", read("yard.json").replace("\"object\"", "\"owner\""));
        QVERIFY(run({arguments.front(), "-i", "wrong.json"}, {}, CAROM_JSONSCHEMA)
                    .err.contains("'object' is a required"));
        QCOMPARE(run({"import", "yard.json", "-o", "yard.json"}).code, 2);
    }

    void aTiledExportImportsToTheSameServerExport() {
        QCOMPARE(run({"export", yardPath, "-o", "yard.txt", "--target", "tiled"}).code, 2);
        QCOMPARE(run({"export", yardPath, "-o", "yard.tmj", "--target", "tiled"}).code, 0);
        QCOMPARE(run({"import", "yard.tmj", "-o", "yard.tmj", "--replace"}).code, 2);
        QVERIFY(
            run({"import", "yard.tmj", "-o", "back.json", "--solid", "solids"}).err.contains("own export"));
        QCOMPARE(run({"import", "yard.tmj", "-o", "back.json"}).code, 0);
        QCOMPARE(run({"export", "back.json", "-o", "after.json"}).code, 0);
        QCOMPARE(run({"export", yardPath, "-o", "before.json"}).code, 0);
        QCOMPARE(read("after.json"), read("before.json"));
    }

    void aFinerToleranceExportsMoreBoxes() {
        run({"export", yardPath, "-o", "usual.json"});
        run({"export", yardPath, "-o", "fine.json", "--tolerance", "0.02"});
        QVERIFY(read("fine.json").count("bounds") > 2 * read("usual.json").count("bounds"));
    }

    void exportOffersToMergeFlushBoxes() {
        write("tiles.json", R"({"obstacles": [{"id": 1, "bounds": {"max": {"x": 1, "y": 2, "z": 1}}},)"
                            R"({"id": 2, "bounds": {"min": {"x": 1}, "max": {"x": 2, "y": 2, "z": 1}}}]})");
        QVERIFY(run({"export", "tiles.json", "-o", "out.json"}).err.contains("would save: 1. Add --merge"));
        QVERIFY(run({"export", "tiles.json", "-o", "out.json", "--merge"}).err.contains("exported: 1."));
    }
};

CAROM_TEST_SUITE(CliExportTest)

} // namespace carom

#include "export_test.moc"
