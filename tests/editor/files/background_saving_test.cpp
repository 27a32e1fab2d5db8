#include "tests/editor/editor_driver.h"

#include <QApplication>
#include <QDirIterator>
#include <QFutureWatcher>
#include <QPointer>

#include <atomic>

namespace carom::editor {
namespace {

/// Keeps the window from hearing that its tasks have ended, as if the disk were slow.
class SlowDisk : public QObject {
public:
    explicit SlowDisk(EditorDriver& editor) : tasks_(&editor.parts().tasks) {
        qApp->installEventFilter(this);
    }

    /// Waits until a task has done its work.
    void waitForWriting() {
        QTRY_VERIFY_WITH_TIMEOUT(!held_.isEmpty(), 30'000);
        held_.front()->waitForFinished();
    }

    void letGo() {
        for (QFutureWatcher<void>* watcher : std::exchange(held_, {})) {
            watcher->waitForFinished();
            QMetaObject::invokeMethod(watcher, "finished", Qt::QueuedConnection);
            ended_.append(watcher);
        }
        isSlow_ = false;
    }

    void letGoSoon() {
        QTimer::singleShot(std::chrono::milliseconds(30), this, [this] { letGo(); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::FutureCallOut || watched->parent() != tasks_) {
            return false;
        }
        auto* watcher = static_cast<QFutureWatcher<void>*>(watched);
        if (isSlow_ && !held_.contains(watcher)) {
            held_.append(watcher);
        }
        return isSlow_ || ended_.contains(watcher);
    }

private:
    const QObject* tasks_;
    QList<QFutureWatcher<void>*> held_;
    QList<QPointer<QObject>> ended_;
    bool isSlow_ = true;
};

int boxesSavedIn(const EditorDriver& editor, const QString& name = "level.json") {
    return static_cast<int>(contentsOf(editor.path(name)).count("\"bounds\""));
}

void drawBoxAt(EditorDriver& editor, double x) {
    editor.draw("R", {x, 8}, {x + 1, 9});
}

/// Opens a map and draws its first box.
void beginLevel(EditorDriver& editor) {
    editor.openText(R"({"obstacles": []})");
    drawBoxAt(editor, 2);
}

bool hasRecoveryCopy(const EditorDriver& editor) {
    return QDirIterator(editor.path("recovery"), {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories)
        .hasNext();
}

} // namespace

class BackgroundSavingTest : public QObject {
    Q_OBJECT

private slots:
    void anEditDuringASaveStaysUnsavedAndRecoverable() {
        EditorDriver editor;
        beginLevel(editor);
        SlowDisk disk(editor);
        editor.keys("Ctrl+S");
        drawBoxAt(editor, 5);
        disk.waitForWriting();
        // Long enough for the disk watcher to see the new file.
        QTest::qWait(300);
        QCOMPARE(editor.notices(), "");
        disk.letGo();
        editor.waitForFiles();
        QCOMPARE(boxesSavedIn(editor), 1);
        QVERIFY(editor.window().isWindowModified());
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopy(editor), 30'000);
        QCOMPARE(editor.notices(), "");

        editor.keys("Ctrl+Z");
        QVERIFY(!editor.window().isWindowModified());
        QTRY_VERIFY(!hasRecoveryCopy(editor));
        editor.keys("Ctrl+Z");
        QVERIFY(editor.window().isWindowModified());
        // As many steps as were saved, but other ones.
        drawBoxAt(editor, 8);
        QVERIFY(editor.window().isWindowModified());
    }

    void anUndoDuringASaveIsUnsavedToo() {
        EditorDriver editor;
        beginLevel(editor);
        SlowDisk disk(editor);
        editor.keys("Ctrl+S");
        editor.keys("Ctrl+Z");
        disk.letGoSoon();
        editor.answer("Save");
        QVERIFY(editor.window().close());
        QCOMPARE(boxesSavedIn(editor), 0);
    }

    void savesQueueAndWriteTheMapAsItWasAtTheKey() {
        EditorDriver editor;
        beginLevel(editor);
        SlowDisk disk(editor);
        for (const double x : {5, 8, 11}) {
            editor.keys("Ctrl+S");
            drawBoxAt(editor, x);
        }
        disk.letGoSoon();
        editor.answer("Discard");
        editor.keys("Ctrl+W");
        QVERIFY(!editor.parts().workspace.current());
        QCOMPARE(boxesSavedIn(editor), 3);
    }

    void quittingWaitsForTheSaveAndDoesNotAsk() {
        EditorDriver editor;
        beginLevel(editor);
        SlowDisk disk(editor);
        editor.keys("Ctrl+S");
        disk.letGoSoon();
        editor.keys("Ctrl+Q");
        QVERIFY(!editor.window().isVisible());
        QCOMPARE(boxesSavedIn(editor), 1);
    }

    void aFailedSaveStopsTheQuit() {
        EditorDriver editor;
        beginLevel(editor);
        QVERIFY(QFile::remove(editor.path("level.json")) && QDir().mkdir(editor.path("level.json")));
        SlowDisk disk(editor);
        editor.keys("Ctrl+S");
        disk.letGoSoon();
        for (const char* button : {"OK", "Save", "OK"}) {
            editor.answer(button);
        }
        QVERIFY(!editor.window().close());
        QVERIFY(editor.told().contains("your changes are still here"));
        QVERIFY(editor.window().isWindowModified());
    }

    void anotherProgramsChangeRightAfterTheWriteIsSeen() {
        EditorDriver editor;
        beginLevel(editor);
        SlowDisk disk(editor);
        editor.keys("Ctrl+S");
        disk.waitForWriting();
        replaceFile(editor.path("level.json"), R"({"name": "theirs", "obstacles": []})");
        QTest::qWait(200);
        disk.letGo();
        QTRY_COMPARE_WITH_TIMEOUT(editor.map().settings.name, "theirs", 30'000);
    }

    void aSaveDuringSaveAsGoesToTheNewFile() {
        EditorDriver editor;
        beginLevel(editor);
        SlowDisk disk(editor);
        editor.chooseFile(editor.path("copy.json"));
        editor.keys("Ctrl+Shift+S");
        drawBoxAt(editor, 5);
        disk.letGoSoon();
        editor.keys("Ctrl+S");
        editor.waitForFiles();
        QCOMPARE(boxesSavedIn(editor), 0);
        QCOMPARE(boxesSavedIn(editor, "copy.json"), 2);
        QVERIFY(!editor.window().isWindowModified());
    }

    void theExportOnSaveIsOfWhatWasSavedAndSparesALaterOne() {
        EditorDriver editor;
        editor.openText(R"({"carom": {"export": {"path": "out.json", "onSave": true}}, "obstacles": []})");
        editor.chooseFile(editor.path("out.json"));
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        drawBoxAt(editor, 2);
        for (const bool exportsToo : {false, true}) {
            SlowDisk disk(editor);
            editor.keys("Ctrl+S");
            drawBoxAt(editor, exportsToo ? 8 : 5);
            if (exportsToo) {
                editor.keys("Ctrl+E");
            }
            disk.waitForWriting();
            disk.letGo();
            editor.waitForFiles();
            QCOMPARE(boxesSavedIn(editor), exportsToo ? 2 : 1);
            QCOMPARE(boxesSavedIn(editor, "out.json"), exportsToo ? 3 : 1);
        }
    }

    void aLongEditIsMadeAgainIfTheMapChangesMeanwhile() {
        EditorDriver editor;
        beginLevel(editor);
        Document& document = editor.document();
        std::atomic<bool> isUndone = false;
        QTimer::singleShot(0, &document, [&] {
            document.undo();
            isUndone = true;
        });
        document.editAside("Name", [&](const Map& map) {
            while (!isUndone) {
                QTest::qSleep(1);
            }
            Map named = map;
            named.settings.name = std::to_string(map.objects.size()) + " boxes";
            return patchBetween(map, named);
        });
        QCOMPARE(editor.map().settings.name, "0 boxes");
    }
};

CAROM_TEST_SUITE(BackgroundSavingTest)

} // namespace carom::editor

#include "background_saving_test.moc"
