#include "core/base/limits.h"
#include "core/compare/merge.h"
#include "core/formats/map_writer.h"
#include "core/import/map_loader.h"
#include "tests/editor/comparing/versions.h"
#include "tests/editor/text_surface.h"

namespace carom::editor {
namespace {

/// Both sides moved crate 1 and renamed the map, and we moved crate 2, which they deleted.
QByteArray mergeWithThreeConflicts() {
    const auto read = [](const QString& name, const QStringList& crates) {
        const QByteArray json = versionWith(crates, QString(R"("name": "%1",)").arg(name));
        return loadMapText(json.toStdString()).value().map;
    };
    const Result<MergedMap> merged =
        mergeMaps(read("Base", {crateAt(1, 6, 8), crateAt(2, 13, 8)}),
                  read("Mine", {crateAt(1, 3, 8), crateAt(2, 14, 8)}), read("Yours", {crateAt(1, 9, 8)}));
    return QByteArray::fromStdString(writeMap(merged.value().map));
}

QTableView& currentProblems(EditorDriver& editor) {
    editor.problems();
    return *editor.find<QTableView>("Problems");
}

void waitForConflicts(EditorDriver& editor, std::size_t count) {
    QTRY_COMPARE_WITH_TIMEOUT(editor.map().settings.conflicts.size(), count, 30'000);
}

} // namespace

/// What a merge leaves for the editor.
class SettlingTest : public QObject {
    Q_OBJECT

private slots:
    void bothVersionsShowAndAClickSettlesEach() {
        EditorDriver editor;
        editor.openText(mergeWithThreeConflicts());
        const std::string merged = editor.bytes();
        CAROM_VERIFY_SAYS(editor.notices(), "A merge left 3 conflicts.");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find("Problems"), 30'000);
        QCOMPARE(textOnCanvas(editor).count("ours\n"), 2);
        QCOMPARE(textOnCanvas(editor).count("theirs\n"), 1);
        QCOMPARE(textOnCanvas(editor).count("theirs: deleted\n"), 1);
        const QRgb ghost = editor.colourAt({9.3, 8.3});
        QVERIFY(qRed(ghost) > qGreen(ghost) && qBlue(ghost) > qGreen(ghost));

        clickCellOfRow(editor, currentProblems(editor), "crate 1", 2);
        waitForConflicts(editor, 2);
        QCOMPARE(objectWithId(editor.map(), 1)->bounds.min, (Vec2{9, 8}));
        clickCellOfRow(editor, currentProblems(editor), "crate 2", 1);
        waitForConflicts(editor, 1);
        QCOMPARE(objectWithId(editor.map(), 2)->bounds.min, (Vec2{14, 8}));
        CAROM_VERIFY_SAYS(editor.notices(), "A merge left 1 conflict.");
        QVERIFY(!textOnCanvas(editor).contains("ours"));
        clickCellOfRow(editor, currentProblems(editor), "Yours", 2);
        waitForConflicts(editor, 0);
        QCOMPARE(editor.map().settings.name, "Yours");
        QCOMPARE(editor.notices(), "");

        for (int step = 0; step < 3; ++step) {
            editor.keys("Ctrl+Z");
        }
        QCOMPARE(editor.bytes(), merged);
        CAROM_VERIFY_SAYS(editor.notices(), "3 conflicts");
    }

    void clicksInOnePlaceSettleOneConflictAfterAnother() {
        EditorDriver editor;
        editor.openText(mergeWithThreeConflicts());
        for (const std::size_t left : {2U, 1U, 0U}) {
            const QString heading = currentProblems(editor).model()->index(0, 0).data().toString();
            QVERIFY(heading.endsWith(QString("(%1)").arg(left + 1)));
            editor.clickProblem(1, 1);
            waitForConflicts(editor, left);
        }
        QCOMPARE(editor.document().history().count(), 3);
        editor.problems();
        editor.keys("Ctrl+Z");
        CAROM_VERIFY_SAYS(currentProblems(editor).model()->index(0, 0).data().toString(), "a merge");
    }

    void aPrefabShowsAtItsInstanceAndARuleIsSettledToo() {
        const auto withSize = [](int size) {
            const QString shape = QString(R"("shape": {"kind": "circle", "radius": %1})").arg(size);
            return loadMapText(QString(R"({"carom": {"rules": [{"a": "p", "b": "ball", "score": %1}],
                "prefabs": [{"id": "b", "name": "Ball", "bodies": [{"id": 1, %2}]}],
                "bodies": [{"id": 1, "position": {"x": 40, "z": 9}, %2, "prefab": {"id": "b"}}]}})")
                                   .arg(size)
                                   .arg(shape)
                                   .toStdString())
                .value()
                .map;
        };
        EditorDriver editor;
        editor.openText(QByteArray::fromStdString(
            writeMap(mergeMaps(withSize(1), withSize(2), withSize(3)).value().map)));
        editor.canvas().lookAt({500, 500}, 200);
        clickCellOfRow(editor, currentProblems(editor), "the prefab", 0);
        QVERIFY(editor.canvas().camera().visibleArea().contains(Aabb{{37, 6}, {43, 12}}));
        QCOMPARE(textOnCanvas(editor).count("theirs\n"), 1);
        clickCellOfRow(editor, currentProblems(editor), "the prefab", 2);
        waitForConflicts(editor, 1);
        QCOMPARE(objectWithId(editor.map(), 1)->bounds.max.x, 43.0);
        clickCellOfRow(editor, currentProblems(editor), "the rule", 2);
        waitForConflicts(editor, 0);
        QCOMPARE(editor.map().settings.game.rules.at(0).effects.score, 3);
    }

    void theKeyboardSettlesButDeleteDoesNot() {
        EditorDriver editor;
        editor.openText(mergeWithThreeConflicts());
        editor.canvas().lookAt({100, 100}, 200);
        clickCellOfRow(editor, currentProblems(editor), "crate 1", 0);
        QVERIFY(editor.canvas().camera().visibleArea().contains(Aabb{{3, 8}, {11, 10}}));
        editor.keys("Del");
        editor.problems();
        QVERIFY(!editor.document().isModified());
        editor.keys("Shift+Return");
        waitForConflicts(editor, 2);
        QCOMPARE(objectWithId(editor.map(), 1)->bounds.min, (Vec2{9, 8}));
        clickCellOfRow(editor, currentProblems(editor), "Yours", 0);
        editor.keys("Return");
        waitForConflicts(editor, 1);
        QCOMPARE(editor.map().settings.name, "Mine");
    }

    void exportingLeadsToTheConflictsUntilAllAreSettled() {
        EditorDriver editor;
        editor.openText(mergeWithThreeConflicts());
        editor.problems();
        editor.trigger("file.compareWithDisk");
        editor.waitForFiles();
        QVERIFY(!editor.find("Problems"));
        editor.answer("OK");
        editor.keys("Ctrl+E");
        CAROM_VERIFY_SAYS(editor.told(), "3 merge conflicts");
        QVERIFY(editor.find("Problems"));

        editor.clickProblem(0, 2);
        waitForConflicts(editor, 0);
        QCOMPARE(editor.map().objects.size(), 1U);
        QCOMPARE(editor.document().history().count(), 1);
        editor.chooseFile(editor.path("server.json"));
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        QVERIFY(contentsOf(editor.path("server.json")).contains("Yours"));
    }

    void theHeadingSettlesMoreConflictsThanAreListed() {
        const auto withCratesAt = [](int z) {
            QStringList crates;
            for (int id = 1; std::cmp_less_equal(id, limits::problemsOfAKind + 1); ++id) {
                crates.append(crateAt(id, 4 * id, z));
            }
            return loadMapText(versionWith(crates).toStdString()).value().map;
        };
        const Map merged = mergeMaps(withCratesAt(10), withCratesAt(12), withCratesAt(14)).value().map;
        EditorDriver editor;
        editor.openText(QByteArray::fromStdString(writeMap(merged)));
        QVERIFY(editor.map().settings.conflicts.size() > limits::problemsOfAKind);
        editor.problems();
        editor.clickProblem(0, 1);
        waitForConflicts(editor, 0);
        QVERIFY(std::ranges::all_of(editor.map().objects,
                                    [](const ObjectPtr& crate) { return crate->bounds.min.z == 12; }));
    }

    void aMergeIntoTheOpenFileIsAnnounced() {
        EditorDriver editor;
        editor.openText(versionWith({crateAt(1, 3, 8)}));
        replaceFile(editor.path("level.json"), mergeWithThreeConflicts());
        waitForConflicts(editor, 3);
        CAROM_VERIFY_SAYS(editor.notices(), "3 conflicts");
    }

    void gitsMarkersAreRefusedWithTheCure() {
        EditorDriver editor;
        const QByteArray marked = versionWith(
            {"\n<<<<<<< HEAD\n" + crateAt(1, 3, 8) + "\n=======\n" + crateAt(1, 9, 8) + "\n>>>>>>> gate\n"});
        editor.answer("OK");
        editor.openText(marked, "marked.json");
        CAROM_VERIFY_SAYS(editor.told(), "conflict markers");
        CAROM_VERIFY_SAYS(editor.told(), "merge driver");
        QVERIFY(!editor.parts().workspace.current());

        editor.openText(versionWith({crateAt(1, 6, 8)}));
        const std::string before = editor.bytes();
        replaceFile(editor.path("level.json"), marked);
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("conflict markers"), 30'000);
        QCOMPARE(editor.bytes(), before);
    }
};

CAROM_TEST_SUITE(SettlingTest)

} // namespace carom::editor

#include "settling_test.moc"
