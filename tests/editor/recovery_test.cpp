#include "core/formats/map_writer.h"
#include "core/import/map_loader.h"
#include "tests/editor/editor_driver.h"

#include <QApplication>
#include <QDirIterator>
#include <QProcess>

namespace carom::editor {
namespace {

int recoveryFilesIn(const QString& folder) {
    int count = 0;
    for (QDirIterator files(folder, {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext(); files.next()) {
        ++count;
    }
    return count;
}

void startWithNoSample(EditorDriver& editor) {
    editor.parts().files.restorer.offerRecovery();
    editor.waitForFiles();
}

} // namespace

int editUntilKilled(const QString& folder) {
    EditorDriver editor(folder);
    editor.openText(R"({"name": "Cave", "obstacles": []})");
    editor.draw("R", {4, 4}, {6, 6});
    editor.newMap();
    editor.draw("C", {8, 8}, {9, 8});
    // It ends by itself if the test that started it has gone.
    QTimer::singleShot(std::chrono::minutes(2), qApp, [] { QApplication::exit(1); });
    return QApplication::exec();
}

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void killedEditorsMapsAreOfferedOnce() {
        const QTemporaryDir folder;
        QProcess victim;
        // Its own temporary files go where this test removes them.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", folder.path());
        victim.setProcessEnvironment(environment);
        victim.start(QApplication::applicationFilePath(), {editUntilKilledArgument, folder.path()});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFilesIn(folder.path()), 2, 60'000);
        {
            EditorDriver neighbour(folder.path());
            startWithNoSample(neighbour);
            QVERIFY(neighbour.parts().workspace.tabs().empty());
        }
        victim.kill();
        QVERIFY(victim.waitForFinished());
        {
            EditorDriver undecided(folder.path());
            undecided.answer("Ask Next Time");
            startWithNoSample(undecided);
            QVERIFY(undecided.told().contains("level.json") && undecided.told().contains("Untitled 1"));
            QVERIFY(Recovery(folder.filePath("recovery")).claimAbandoned().empty());
        }
        EditorDriver editor(folder.path());
        editor.answer("Restore");
        startWithNoSample(editor);
        const std::vector<MapTab*> tabs = editor.parts().workspace.tabs();
        QCOMPARE(tabs.size(), 2U);
        QCOMPARE(tabs[0]->document().path(), editor.path("level.json"));
        QCOMPARE(tabs[0]->document().map().objects.at(0)->bounds, (Aabb{{4, 4}, {6, 6}}));
        QCOMPARE(tabs[1]->document().map().objects.at(0)->position, (Vec2{8, 8}));
        QVERIFY(tabs[0]->document().isModified() && tabs[1]->document().isModified());

        editor.answer("Discard");
        editor.answer("Discard");
        editor.restart();
        QCOMPARE(recoveryFilesIn(folder.path()), 0);
    }

    void copyGoesOnceTheMapIsSaved() {
        EditorDriver editor;
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFilesIn(editor.path("recovery")), 1, 30'000);
        editor.saveAs("a.json");
        QTRY_COMPARE(recoveryFilesIn(editor.path("recovery")), 0);
    }

    void formatOneAlwaysOpensAndANewerOneIsLeftAlone() {
        EditorDriver editor;
        QDir().mkpath(editor.path("recovery/dead"));
        replaceFile(editor.path("recovery/dead/1.recovery"),
                    contentsOf(CAROM_SOURCE_DIR "/tests/released/recovery-1.recovery"));
        replaceFile(editor.path("recovery/dead/2.recovery"), "{\"recovery\":2}\n?");
        replaceFile(editor.path("recovery/dead/3.recovery"), "damaged");
        editor.answer("Restore");
        editor.answer("OK");
        startWithNoSample(editor);
        QCOMPARE(editor.document().title(), "Untitled 1");
        QCOMPARE(writeMap(editor.map()),
                 writeMap(loadMap(CAROM_SOURCE_DIR "/tests/released/map-1.json")->map));
        QVERIFY(editor.told().contains("3.recovery"));
        QTRY_VERIFY(!QFile::exists(editor.path("recovery/dead/1.recovery")));
        QVERIFY(QFile::exists(editor.path("recovery/dead/2.recovery")));
        QVERIFY(QFile::exists(editor.path("recovery/dead/3.recovery")));
    }
};

CAROM_TEST_SUITE(RecoveryTest)

} // namespace carom::editor

#include "recovery_test.moc"
