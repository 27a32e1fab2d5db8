#include "editor/files/import/import_parts.h"
#include "tests/editor/editor_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace carom::editor {
namespace {

const QString cavesPath = QStringLiteral(CAROM_SOURCE_DIR "/tests/fixtures/ldtk/caves.ldtk");

/// The import dialog, worked with the mouse and keys.
class Importing {
public:
    explicit Importing(QWidget& dialog) : dialog_(dialog) { waitForPreview(); }

    template <class Widget>
    Widget& part(const QString& name) const {
        const QList<Widget*> all = dialog_.findChildren<Widget*>();
        return **std::ranges::find(all, name, &QWidget::accessibleName);
    }

    QPushButton* importButton() const {
        return dialog_.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    }
    QString report() const { return part<QPlainTextEdit>("Report").toPlainText(); }

    void waitForPreview() const { QTRY_VERIFY_WITH_TIMEOUT(importButton()->isEnabled(), 30'000); }

    void tick(const QString& name, ImportParts::Column column) const {
        auto& table = part<QTableWidget>("Layers");
        const QModelIndexList rows = table.model()->match(table.model()->index(0, 0), Qt::AccessibleTextRole,
                                                          name, 1, Qt::MatchExactly);
        const QRect cell = table.visualItemRect(table.item(rows.at(0).row(), column));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
        waitForPreview();
    }

    /// How much of the preview is terrain.
    int terrainPixels() const {
        const QImage picture = part<QWidget>("Preview").grab().toImage();
        int count = 0;
        for (int y = 0; y < picture.height(); y += 4) {
            for (int x = 0; x < picture.width(); x += 4) {
                count += picture.pixel(x, y) == darkTheme.terrain ? 1 : 0;
            }
        }
        return count;
    }

    void accept() const { QTest::mouseClick(importButton(), Qt::LeftButton); }

private:
    QWidget& dialog_;
};

void acceptImport(QWidget& dialog) {
    Importing(dialog).accept();
}

QByteArray tiledWithBoxAt(int x) {
    return "<map tilewidth='16' tileheight='16' width='16' height='12'><objectgroup name='Walls'><object "
           "id='1' x='" +
           QByteArray::number(x) + "' y='176' width='16' height='16'/></objectgroup></map>";
}

void finishDialogs(EditorDriver& editor) {
    editor.waitForDialogs();
    editor.waitForFiles();
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void theDialogPicksTheLevelTheScaleAndWhatIsSolid() {
        EditorDriver editor;
        editor.chooseFile(cavesPath);
        editor.onDialog([](QWidget& dialog) {
            const Importing importing(dialog);
            QVERIFY(importing.report().contains("Ladders: Collisions/ladder (3)"));
            QTest::keyClick(&importing.part<QComboBox>("View"), Qt::Key_End);
            importing.waitForPreview();
            const int guessed = importing.terrainPixels();
            importing.tick("Collisions/ladder", ImportParts::SolidColumn);
            QVERIFY(guessed > 0 && importing.terrainPixels() > guessed * 5 / 4);
            importing.tick("Collisions/dirt", ImportParts::SensorColumn);
            QVERIFY(importing.report().contains("exported: Entities/Player (1), Collisions/dirt (6)"));

            auto& scale = importing.part<QLineEdit>("Pixels per metre");
            QTest::keyClicks(&scale, "0");
            QVERIFY(!importing.importButton()->isEnabled());
            QVERIFY(importing.part<QLabel>("Warning").text().contains("must be a number"));
            QTest::keyClick(&scale, Qt::Key_Backspace);
            QTest::keyClicks(&scale, "6,4");
            QTest::keyClick(&importing.part<QComboBox>("Level"), Qt::Key_End);
            importing.waitForPreview();
            QVERIFY(importing.part<QLabel>("Summary").text().contains("terrain 3 × 2"));
            importing.accept();
        });
        editor.keys("Ctrl+Shift+O");
        finishDialogs(editor);
        QCOMPARE(editor.document().title(), "Pit.json");
        QVERIFY(editor.document().isModified() && editor.document().path().isEmpty());
        QCOMPARE(*editor.map().terrain, (Terrain{3, 2, 2.5, {{1, 0, 0}, {0, 0, 0}}}));
        QVERIFY(editor.object(0).sensor && editor.object(0).type == "dirt");

        editor.onDialog([](QWidget& dialog) {
            const Importing importing(dialog);
            QCOMPARE(importing.importButton()->text(), "Update");
            QTest::keyClick(&importing.part<QComboBox>("Level"), Qt::Key_Home);
            importing.waitForPreview();
            importing.accept();
        });
        editor.parts().files.opener.open(cavesPath);
        finishDialogs(editor);
        QCOMPARE(editor.parts().workspace.tabs().size(), 2U);
    }

    void theDialogPreviewsAUnityScene() {
        EditorDriver editor;
        editor.chooseFile(CAROM_SOURCE_DIR "/tests/fixtures/unity/Assets/Scenes/Courtyard.unity");
        editor.onDialog([](QWidget& dialog) {
            const Importing importing(dialog);
            QVERIFY(!importing.part<QLineEdit>("Pixels per metre").isVisible());
            QVERIFY(importing.report().contains("each left as a marker (1): Statue"));
            const QImage before = importing.part<QWidget>("Preview").grab().toImage();
            importing.tick("Walls", ImportParts::SolidColumn);
            QVERIFY(importing.part<QWidget>("Preview").grab().toImage() != before);
            importing.accept();
        });
        editor.keys("Ctrl+Shift+O");
        finishDialogs(editor);
        QCOMPARE(editor.map().settings.startPoint, (Vec3{0, 2.5, -7}));
        QCOMPARE(editor.map().objects.back()->position, (Vec2{0, -7}));
        QCOMPARE(editor.map().objects.back()->controller.kind, ControllerKind::TopDown);
    }

    void aDroppedLevelLeadsToTheDialogAndCancellingOpensNothing() {
        EditorDriver editor;
        editor.newMap();
        replaceFile(
            editor.path("a.tmx"),
            tiledWithBoxAt(0).replace("<objectgroup", "<tileset source='&lt;b>gone.tsx'/><objectgroup"));
        editor.onDialog([](QWidget& dialog) {
            const auto& warning = Importing(dialog).part<QLabel>("Warning");
            QVERIFY(warning.isVisible() && warning.textFormat() == Qt::PlainText);
            QVERIFY(warning.text().contains("<b>gone.tsx is missing"));
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.onDialog(acceptImport);
        editor.drop({editor.path("a.tmx"), cavesPath});
        finishDialogs(editor);
        QCOMPARE(editor.parts().workspace.tabs().size(), 2U);
        QCOMPARE(editor.document().title(), "Hall.json");
    }

    void aLevelThatCannotBeImportedSaysWhy() {
        EditorDriver editor;
        replaceFile(editor.path("hex.tmx"), "<map orientation='hexagonal'/>");
        editor.answer("OK");
        editor.parts().files.opener.open(editor.path("hex.tmx"));
        finishDialogs(editor);
        QVERIFY(editor.told().contains("orientation is hexagonal"));
    }

    void importingAgainIsOneUndoStepAndKeepsWhatWasDrawn() {
        EditorDriver editor;
        replaceFile(editor.path("level.tmx"), tiledWithBoxAt(0));
        editor.onDialog(acceptImport);
        editor.parts().files.opener.open(editor.path("level.tmx"));
        finishDialogs(editor);
        editor.saveAs("level.json");
        QVERIFY(contentsOf(editor.path("level.json")).contains(R"("file": "level.tmx")"));
        editor.keys("Ctrl+W");
        editor.open(editor.path("level.json"));
        editor.draw("R", {5, 5}, {7, 7});
        const std::string before = editor.bytes();

        replaceFile(editor.path("level.tmx"), tiledWithBoxAt(48));
        editor.onDialog([](QWidget& dialog) {
            const Importing importing(dialog);
            QVERIFY(dialog.findChild<QCheckBox*>()->isChecked());
            QVERIFY(importing.report().startsWith(
                "Obstacles changed: 1, added: 0, removed: 0. Objects added in Carom, kept: 1."));
            importing.accept();
        });
        editor.keys("Ctrl+Shift+I");
        finishDialogs(editor);
        QCOMPARE(editor.parts().workspace.tabs().size(), 1U);
        QCOMPARE(editor.object(0).bounds, (Aabb{{2.5, -0.5}, {3.5, 0.5}}));
        QCOMPARE(editor.object(2).bounds, (Aabb{{5, 5}, {7, 7}}));
        editor.document().undo();
        QCOMPARE(editor.bytes(), before);
    }

    void theViewIsGuessedAndTheLevelPlaysAtOnce() {
        EditorDriver editor;
        editor.onDialog([](QWidget& dialog) {
            const Importing importing(dialog);
            QVERIFY(importing.part<QComboBox>("View").currentText().startsWith("Side"));
            QVERIFY(!importing.part<QLabel>("Warning").isVisible());
            importing.tick("Collisions/stone", ImportParts::OneWayColumn);
            importing.tick("Moss/Thorns", ImportParts::LadderColumn);
            importing.accept();
        });
        editor.parts().files.opener.open(cavesPath);
        finishDialogs(editor);
        const Map& map = editor.map();
        QVERIFY(map.settings.world.gravity.z < 0 && map.settings.pixels);
        QCOMPARE(map.objects.back()->controller.kind, ControllerKind::Platformer);
        QCOMPARE(std::ranges::count_if(map.objects, &MapObject::oneWay), 3);
        QCOMPARE(std::ranges::count_if(map.objects, &MapObject::ladder), 2);
    }

    void aGuessIsShownAndConfirmedWithOneClick() {
        EditorDriver editor;
        replaceFile(editor.path("a.tmx"), tiledWithBoxAt(0).replace("Walls", "Things"));
        editor.onDialog([](QWidget& dialog) {
            const Importing importing(dialog);
            QVERIFY(
                importing.part<QLabel>("Warning").text().contains("a guess that these are solid: Things."));
            QTest::mouseClick(&importing.part<QCheckBox>("Confirm the guess"), Qt::LeftButton, {}, {8, 8});
            importing.waitForPreview();
            QVERIFY(!importing.part<QLabel>("Warning").isVisible());
            importing.accept();
        });
        editor.parts().files.opener.open(editor.path("a.tmx"));
        finishDialogs(editor);
        QVERIFY(editor.map().settings.import->choices.unconfirmed.empty());
    }

    void aLayerIsTickedAtOnce() {
        EditorDriver editor;
        editor.onDialog([](QWidget& dialog) {
            const Importing importing(dialog);
            importing.tick("All of Collisions", ImportParts::SolidColumn);
            QVERIFY(importing.report().contains("Left out: Rubble/1 (2), Moss (1)"));
            importing.tick("All of Collisions", ImportParts::SolidColumn);
            QVERIFY(importing.report().contains("Left out: Rubble/1 (2), Collisions/"));
            importing.accept();
        });
        editor.parts().files.opener.open(cavesPath);
        finishDialogs(editor);
        QVERIFY(editor.map().terrain->isAbsent());
        QCOMPARE(editor.map().settings.import->choices.uses.size(), 3U);
    }

    void aMapIsNotUpdatedWhileATilesetIsMissing() {
        EditorDriver editor;
        replaceFile(editor.path("set.tsx"), "<tileset/>");
        replaceFile(editor.path("level.tmx"),
                    tiledWithBoxAt(0).replace("<objectgroup", "<tileset source='set.tsx'/><objectgroup"));
        editor.onDialog(acceptImport);
        editor.parts().files.opener.open(editor.path("level.tmx"));
        finishDialogs(editor);
        QVERIFY(QFile::remove(editor.path("set.tsx")));
        editor.onDialog([](QWidget& dialog) {
            const QList<QLabel*> labels = dialog.findChildren<QLabel*>();
            const QLabel* warning = *std::ranges::find(labels, "Warning", &QLabel::accessibleName);
            QTRY_VERIFY(warning->text().contains("set.tsx is missing"));
            QVERIFY(warning->text().contains("was not updated"));
            QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            dialog.findChild<QCheckBox*>()->click();
            Importing(dialog).accept();
        });
        editor.trigger("file.importAgain");
        finishDialogs(editor);
        QCOMPARE(editor.parts().workspace.tabs().size(), 2U);
    }

    void aUnityExportIsNeverSavedOverAndCanBeImportedAgain() {
        EditorDriver editor;
        const QByteArray unity = contentsOf(CAROM_SOURCE_DIR "/tests/fixtures/map/unity.json");
        editor.openText(unity, "scene.json");
        QVERIFY(editor.document().path().isEmpty());
        replaceFile(editor.path("scene.json"),
                    QByteArray(unity).replace("-4120", "-77").replace("\"y\": 3", "\"y\": 5"));
        editor.onDialog(acceptImport);
        editor.trigger("file.importAgain");
        finishDialogs(editor);
        QCOMPARE(toInteger(editor.object(0).id), -4120);
        QCOMPARE(editor.object(0).height.max, 5);

        const QByteArray source = contentsOf(editor.path("scene.json"));
        editor.chooseFile(editor.path("scene.json"));
        editor.answer("OK");
        editor.trigger("file.save");
        finishDialogs(editor);
        QVERIFY(editor.told().contains("imported from"));
        QCOMPARE(contentsOf(editor.path("scene.json")), source);
    }
};

CAROM_TEST_SUITE(ImportTest)

} // namespace carom::editor

#include "import_test.moc"
