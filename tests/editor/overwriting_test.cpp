#include "tests/editor/editor_driver.h"

#include <QLineEdit>

namespace carom::editor {
namespace {

QByteArray mapCalled(const char* name) {
    return QByteArray(R"({"obstacles": [], "name": "NAME"})").replace("NAME", name);
}

void exportAsking(EditorDriver& editor, const QString& name) {
    editor.chooseFile(editor.path(name));
    editor.keys("Ctrl+E");
    editor.waitForFiles();
}

} // namespace

/// No file is written over unless the user means it.
class OverwritingTest : public QObject {
    Q_OBJECT

private slots:
    void aReplacedFolderIsFollowed() {
        EditorDriver editor;
        QDir root(editor.path("."));
        root.mkdir("sub");
        editor.openText(mapCalled("first"), "sub/level.json");
        QVERIFY(root.rename("sub", "old") && root.mkdir("sub"));
        replaceFile(editor.path("sub/level.json"), mapCalled("second"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.map().settings.name, "second", 30'000);

        QVERIFY(QDir(editor.path("sub")).removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("cannot be opened"), 30'000);
        root.mkdir("sub");
        replaceFile(editor.path("sub/level.json"), mapCalled("third"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.map().settings.name, "third", 30'000);
    }

    void savingReadsTheFileFirst() {
        EditorDriver editor;
        const QString file = editor.path("level.json");
        editor.openText(mapCalled("mine"));
        editor.draw("R", {8, 8}, {9, 9});
        replaceFile(file, mapCalled("theirs"));
        editor.answer("Cancel");
        editor.trigger("file.save");
        editor.waitForFiles();
        QCOMPARE(contentsOf(file), mapCalled("theirs"));

        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("Another program"), 30'000);
        editor.clickButton("Keep Mine");
        editor.trigger("file.save");
        editor.waitForFiles();
        QCOMPARE(contentsOf(file).toStdString(), editor.bytes());

        replaceFile(file, "half of a merge");
        editor.answer("Save");
        editor.trigger("file.save");
        editor.waitForFiles();
        QCOMPARE(contentsOf(file).toStdString(), editor.bytes());
    }

    void theLastExportSurvivesAFirstSaveButNotSaveAs() {
        EditorDriver editor;
        editor.newMap();
        exportAsking(editor, "one.server.json");
        editor.saveAs("one.json");
        QCOMPARE(editor.parts().tab().lastExport(), editor.path("one.server.json"));
        const QByteArray first = contentsOf(editor.path("one.server.json"));

        editor.saveAs("two.json");
        editor.draw("R", {8, 8}, {9, 9});
        exportAsking(editor, "two.server.json");
        QCOMPARE(contentsOf(editor.path("one.server.json")), first);
        QVERIFY(QFile::exists(editor.path("two.server.json")));
    }

    void anExportRefusesTheFileOfAnotherTab() {
        EditorDriver editor;
        editor.openText(mapCalled("other"), "other.json");
        editor.newMap();
        editor.chooseFile(editor.path("other.json"));
        editor.answer("OK");
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        QVERIFY(editor.told().contains("open in another tab"));
        QCOMPARE(contentsOf(editor.path("other.json")), mapCalled("other"));
    }

    void anExportAsksBeforeItReplacesASavedMap() {
        EditorDriver editor;
        editor.newMap();
        exportAsking(editor, "out.json");
        const QByteArray exported = contentsOf(editor.path("out.json"));
        const QByteArray saved = R"({"carom": {}})";
        replaceFile(editor.path("out.json"), saved);
        for (const char* button : {"Cancel", "Replace"}) {
            QCOMPARE(contentsOf(editor.path("out.json")), saved);
            editor.answer(button);
            editor.keys("Ctrl+E");
            editor.waitForFiles();
            QVERIFY(editor.told().contains("This file is a saved map. If you replace it"));
        }
        QCOMPARE(contentsOf(editor.path("out.json")), exported);
    }

    void choosingAnExistingFileAsksOnce_data() {
        QTest::addColumn<QString>("action");
        for (const char* action : {"file.export", "file.saveAs", "simulation.record"}) {
            QTest::newRow(action) << action;
        }
    }

    void choosingAnExistingFileAsksOnce() {
        QFETCH(const QString, action);
        EditorDriver editor;
        editor.newMap();
        editor.keys(".");
        editor.waitForFrame(1);
        const QString file = editor.path("taken.json");
        const auto write = [&](const char* button) {
            editor.chooseFile(file);
            editor.answer(button);
            editor.trigger(action);
            editor.waitForDialogs();
            editor.waitForFiles();
        };
        const QByteArray otherMap = R"({"carom": {}})";
        replaceFile(file, otherMap);
        write("Cancel");
        QVERIFY(editor.told().contains("This file is a saved map."));
        QCOMPARE(contentsOf(file), otherMap);
        write("Replace");
        const QByteArray earlier = contentsOf(file);
        QVERIFY(earlier != otherMap);

        // The output rule allows replacing an earlier output, but a name that was just picked is still
        // confirmed.
        editor.parts().tab().setLastExport({});
        editor.draw("R", {8, 8}, {9, 9});
        editor.keys(".");
        editor.waitForFrame(1);
        write("Cancel");
        QVERIFY(editor.told().contains("This file already exists."));
        QCOMPARE(contentsOf(file), earlier);
        write("Replace");
        QVERIFY(contentsOf(file) != earlier);
    }

    void savingAndRecordingAskBeforeTheyReplaceALevel() {
        EditorDriver editor;
        editor.newMap();
        editor.keys(".");
        editor.waitForFrame(1);
        const QByteArray level = R"({"tilewidth": 16})";
        for (const char* action : {"simulation.record", "file.saveAs"}) {
            replaceFile(editor.path("level.tmj"), level);
            for (const char* button : {"Cancel", "Replace"}) {
                QCOMPARE(contentsOf(editor.path("level.tmj")), level);
                editor.chooseFile(editor.path("level.tmj"));
                editor.answer(button);
                editor.trigger(action);
                editor.waitForDialogs();
                editor.waitForFiles();
                QVERIFY(editor.told().contains("a level of Tiled"));
            }
            QVERIFY(contentsOf(editor.path("level.tmj")).contains("obstacles"));
        }
    }

    void nothingReplacesTheMapsOwnFileOrImage() {
        EditorDriver editor;
        replaceFile(editor.path("plan.png"), "a picture");
        const QByteArray map = R"({"carom": {"reference": "plan.png"}})";
        editor.openText(map);
        for (const char* name : {"plan.png", "level.json"}) {
            editor.chooseFile(editor.path(name));
            editor.answer("OK");
            editor.keys("Ctrl+E");
            editor.waitForFiles();
            QVERIFY(editor.told().endsWith("Choose another name."));
        }
        QCOMPARE(contentsOf(editor.path("plan.png")), "a picture");
        QCOMPARE(contentsOf(editor.path("level.json")), map);
    }

    void theFileDialogsOwnPromptIsPlainText() {
        EditorDriver editor;
        std::optional<Qt::TextFormat> format;
        editor.onDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(editor.path("missing.json"));
            QTimer::singleShot(0, &dialog, [&] {
                auto* prompt = dialog.findChild<QMessageBox*>();
                QVERIFY(prompt);
                format = prompt->textFormat();
                prompt->done(QMessageBox::Ok);
            });
            dynamic_cast<QDialog&>(dialog).accept();
        });
        editor.keys("Ctrl+O");
        QVERIFY(format == Qt::PlainText);
    }
};

CAROM_TEST_SUITE(OverwritingTest)

} // namespace carom::editor

#include "overwriting_test.moc"
