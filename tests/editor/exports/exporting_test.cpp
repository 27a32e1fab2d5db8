#include "tests/editor/editor_driver.h"

#include <QAbstractButton>
#include <QFile>
#include <QLabel>
#include <QLineEdit>

namespace carom::editor {
namespace {

const QByteArray levelToExport = R"({"obstacles": [
    {"id": 1, "type": "wall", "bounds": {"min": {"x": 4, "z": 4}, "max": {"x": 5, "y": 2, "z": 5}}},
    {"id": 2, "type": "lava", "bounds": {"min": {"x": 6, "z": 4}, "max": {"x": 7, "y": 2, "z": 5}}, "carom": {"sensor": true}}],
    "carom": {"markers": [{"id": 3, "type": "spawn", "position": {"x": 1, "z": 1}}] EXPORT}})";

QByteArray levelExporting(const QByteArray& choice = {}) {
    return QByteArray(levelToExport)
        .replace("EXPORT", choice.isEmpty() ? choice : R"(, "export": )" + choice);
}

void clickInDialog(const QWidget& dialog, const QString& text) {
    for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
        if (button->text().remove('&').startsWith(text)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return;
        }
    }
    QFAIL(qPrintable("No button: " + text));
}

/// Clicks these buttons of the dialog, and takes the name that it suggests.
void exportWith(EditorDriver& editor, const QStringList& buttons) {
    editor.onDialog([buttons](QWidget& dialog) {
        for (const QString& button : buttons) {
            clickInDialog(dialog, button);
        }
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    editor.keys("Ctrl+Shift+E");
    editor.waitForFiles();
}

void drawAndSave(EditorDriver& editor) {
    editor.draw("R", {8, 8}, {9, 9});
    editor.keys("Ctrl+S");
    editor.waitForFiles();
}

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT

private slots:
    void theDialogSaysWhatEachTargetKeeps() {
        EditorDriver editor;
        editor.openText(levelExporting());
        editor.onDialog([](const QWidget& dialog) {
            QString texts;
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                texts += label->text() + '\n';
            }
            QVERIFY(texts.contains(
                "Keeps: solids (1), the start and the end.\nLeaves out: markers (1), zones (1)."));
            QCOMPARE(texts.count("Leaves out nothing."), 2);
            auto* path = dialog.findChild<QLineEdit*>("exportPath");
            clickInDialog(dialog, "Extended");
            QVERIFY(path->text().endsWith("level.extended.json"));
            path->setText("level.tmx");
            QTest::keyClick(path, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
        });
        editor.keys("Ctrl+E");
        editor.waitForDialogs();
        QVERIFY(!editor.document().isModified());
    }

    void theMapRemembersTheChoiceAndExportsOnSave() {
        EditorDriver editor;
        editor.openText(levelExporting());
        exportWith(editor, {"Tiled", "Export again on"});
        QCOMPARE(contentsOf(editor.path("level.tmx")).count("<object "), 5);
        drawAndSave(editor);
        QCOMPARE(contentsOf(editor.path("level.tmx")).count("<object "), 6);
        QVERIFY(contentsOf(editor.path("level.json"))
                    .contains(R"("export": {"target": "tiled", "path": "level.tmx", "onSave": true})"));

        editor.restart();
        editor.draw("R", {10, 8}, {11, 9});
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        QCOMPARE(contentsOf(editor.path("level.tmx")).count("<object "), 7);

        editor.draw("R", {12, 8}, {13, 9});
        editor.answer("Save");
        editor.keys("Ctrl+W");
        editor.waitForDialogs();
        QCOMPARE(contentsOf(editor.path("level.tmx")).count("<object "), 8);
    }

    void aMapFromSomeoneElseWritesNothingUntilAllowed() {
        EditorDriver editor;
        editor.openText(levelExporting(R"({"target": "extended", "path": "other.json", "onSave": true})"));
        drawAndSave(editor);
        QVERIFY(!QFile::exists(editor.path("other.json")));
        QVERIFY(editor.notices().contains("saved, but not exported"));

        editor.answer("Cancel");
        editor.keys("Ctrl+E");
        editor.waitForDialogs();
        QVERIFY(!QFile::exists(editor.path("other.json")));

        exportWith(editor, {});
        drawAndSave(editor);
        QCOMPARE(contentsOf(editor.path("other.json")).count("\"object\""), 3);
        QCOMPARE(editor.notices(), "");
    }

    void aSaveDoesNotExportOverEditsMadeInTiled() {
        EditorDriver editor;
        editor.openText(levelExporting());
        exportWith(editor, {"Tiled", "Export again on"});
        const QByteArray edited =
            contentsOf(editor.path("level.tmx")).replace("type=\"wall\"", "type=\"rock\"");
        replaceFile(editor.path("level.tmx"), edited);
        drawAndSave(editor);
        QVERIFY(editor.notices().contains("edited in Tiled"));
        QVERIFY(!editor.document().isModified());
        QCOMPARE(contentsOf(editor.path("level.tmx")), edited);
    }

    void aCopyDoesNotExportOverTheOriginalsFile() {
        EditorDriver editor;
        editor.openText(levelExporting());
        exportWith(editor, {"Export again on"});
        const QByteArray first = contentsOf(editor.path("level.server.json"));
        editor.draw("R", {8, 8}, {9, 9});
        editor.saveAs("copy.json");
        editor.waitForFiles();
        QCOMPARE(contentsOf(editor.path("level.server.json")), first);
        QCOMPARE(contentsOf(editor.path("copy.json")).toStdString(), editor.bytes());
        QVERIFY(!editor.bytes().empty() && editor.map().settings.lastExport.path.empty());
        QVERIFY(!editor.document().isModified());
    }

    void anExtendedExportOpensWithItsMarkersButIsNotSavedOver() {
        EditorDriver editor;
        editor.openText(levelExporting());
        exportWith(editor, {"Extended"});
        editor.open(editor.path("level.extended.json"));
        QVERIFY(editor.object(1).isZone() && editor.object(2).isMarker());
        QCOMPARE(editor.document().path(), "");
    }
};

CAROM_TEST_SUITE(ExportingTest)

} // namespace carom::editor

#include "exporting_test.moc"
