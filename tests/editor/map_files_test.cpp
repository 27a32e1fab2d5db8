#include "tests/editor/editor_driver.h"

#include <QLineEdit>
#include <QSpinBox>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace carom::editor {
namespace {

QByteArray mapOfBoxes(int count) {
    QByteArrayList boxes;
    for (int i = 0; i < count; ++i) {
        boxes.append(
            QStringLiteral(
                R"({"id": %1, "bounds": {"min": {"x": %1, "y": 0, "z": 4}, "max": {"x": %1.5, "y": 2, "z": 5}}})")
                .arg(i + 1)
                .toUtf8());
    }
    return R"({"obstacles": [)" + boxes.join(',') + "]}";
}

} // namespace

class MapFilesTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_UNIX
    void failedSaveKeepsTheOldFile() {
        EditorDriver editor;
        editor.openText(mapOfBoxes(3));
        editor.draw("R", {8, 8}, {9, 9});

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        editor.onDialog([&](QWidget& /*dialog*/) { setrlimit(RLIMIT_FSIZE, &usual); });
        setrlimit(RLIMIT_FSIZE, &tight);
        editor.keys("Ctrl+S");
        editor.waitForFiles();
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(editor.told().contains("level.json: The file cannot be written"));
        QCOMPARE(contentsOf(editor.path("level.json")), mapOfBoxes(3));
        QVERIFY(editor.window().isWindowModified());
    }

    void savingKeepsPermissionsAndLinks() {
        EditorDriver editor;
        replaceFile(editor.path("real.json"), mapOfBoxes(1));
        QFile::setPermissions(editor.path("real.json"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup);
        const QFile::Permissions permissions = QFile::permissions(editor.path("real.json"));
        QFile::link(editor.path("real.json"), editor.path("link.json"));
        editor.open(editor.path("link.json"));
        editor.draw("R", {8, 8}, {9, 9});
        editor.keys("Ctrl+S");
        editor.waitForFiles();
        QVERIFY(QFileInfo(editor.path("link.json")).isSymLink());
        QCOMPARE(contentsOf(editor.path("real.json")).toStdString(), editor.bytes());
        QCOMPARE(QFile::permissions(editor.path("real.json")), permissions);

        editor.open(editor.path("real.json"));
        QCOMPARE(editor.parts().workspace.tabs().size(), 1U);
    }
#endif

    void pathsInAnyScript() {
        EditorDriver editor;
        const QString name = "地图 é/关卡1.json";
        QDir(editor.path({})).mkdir("地图 é");
        editor.newMap();
        editor.draw("R", {4, 4}, {6, 6});
        editor.saveAs(name);
        const std::string saved = editor.bytes();
        editor.keys("Ctrl+W");
        editor.restart();
        QCOMPARE(editor.parts().preferences.recentFiles(), QStringList{editor.path(name)});

        QWidget* recent = editor.find("Recent files");
        QTest::mouseClick(recent->findChild<QWidget*>("qt_scrollarea_viewport"), Qt::LeftButton, {}, {20, 8});
        editor.waitForFiles();
        QCOMPARE(editor.bytes(), saved);
    }

    void savingTakesWhatIsBeingTyped() {
        EditorDriver editor;
        editor.openText(mapOfBoxes(1));
        editor.find("Name")->setFocus();
        QTest::keyClicks(editor.find("Name"), "Cave");
        editor.keys("Ctrl+S");
        editor.waitForFiles();
        QVERIFY(contentsOf(editor.path("level.json")).contains("Cave"));
    }

    void asksBeforeChangesAreLost() {
        EditorDriver editor;
        editor.openText(mapOfBoxes(1));
        editor.draw("R", {8, 8}, {9, 9});
        editor.answer("Cancel");
        QVERIFY(!editor.window().close());
        editor.answer("Cancel");
        editor.keys("Ctrl+W");
        const std::string edited = editor.bytes();
        editor.answer("Save");
        editor.keys("Ctrl+W");
        QVERIFY(!editor.parts().workspace.current());
        QCOMPARE(contentsOf(editor.path("level.json")).toStdString(), edited);

        // Backing out of the file dialog keeps the map open.
        editor.newMap();
        editor.draw("R", {8, 8}, {9, 9});
        editor.answer("Save");
        editor.answer("Cancel");
        editor.keys("Ctrl+W");
        QVERIFY(editor.parts().workspace.current());
    }

    void brokenFileIsNamedAndTheOpenMapStays() {
        EditorDriver editor;
        editor.openText(mapOfBoxes(2));
        editor.answer("OK");
        editor.openText("{\n\"obstacles\": [,]}", "broken.json");
        QVERIFY(editor.told().contains("broken.json: line 2, column 15"));
        editor.answer("OK");
        editor.openText(R"({"name": "left-pad"})", "package.json");
        QVERIFY(editor.told().contains("not a map"));
        QCOMPARE(editor.parts().workspace.tabs().size(), 1U);
        QCOMPARE(editor.map().objects.size(), 2U);
    }

    void cleanMapFollowsTheDiskAndAChangedOneAsks() {
        EditorDriver editor;
        editor.openText(mapOfBoxes(1));
        for (const unsigned count : {2U, 3U}) {
            replaceFile(editor.path("level.json"), mapOfBoxes(static_cast<int>(count)));
            QTRY_COMPARE_WITH_TIMEOUT(editor.map().objects.size(), count, 30'000);
            QVERIFY(!editor.document().isModified());
        }
        editor.draw("R", {8, 8}, {9, 9});
        const std::string mine = editor.bytes();
        replaceFile(editor.path("level.json"), mapOfBoxes(7));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("Another program"), 30'000);
        QCOMPARE(editor.bytes(), mine);
        editor.clickButton("Reload");
        QCOMPARE(editor.map().objects.size(), 7U);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.bytes(), mine);
    }

    void fileThatVanishesAndReturnsIsFollowed() {
        EditorDriver editor;
        editor.openText(mapOfBoxes(1));
        QFile::remove(editor.path("level.json"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("cannot be opened"), 30'000);
        replaceFile(editor.path("level.json"), mapOfBoxes(2));
        QTRY_COMPARE_WITH_TIMEOUT(editor.map().objects.size(), 2U, 30'000);
        QCOMPARE(editor.notices(), "");
    }

    void unityExportOpensWithAProblemThatSavingMends() {
        EditorDriver editor;
        editor.openText(
            R"({"name": "U", "gridSize": 1, "obstacles": [], "terrainWidth": 2, "terrainHeight": 2, "terrainGrid": [0, 0, 0, 1]})");
        QVERIFY(editor.problems().contains("drop this Unity export's terrain"));
        QCOMPARE(editor.colourAt({1.2, 1.2}), darkTheme.terrain);
        editor.saveAs("mended.json");
        QCOMPARE(editor.problems(), "");
    }

    void mapWithErrorsOpensAndIsMended_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* name, const char* terrain, const char* error) {
            QTest::newRow(name) << QByteArray(R"({"terrain": )") + terrain + "}" << error;
        };
        row("ragged", R"({"width": 3, "height": 2, "cellSize": 1, "data": [[1, 1, 1], [1]]})",
            "the length of row 1");
        row("oversized", R"({"width": 9000000000000, "height": 9000000000000, "cellSize": 1, "data": [[1]]})",
            "refuses more than");
        row("no cell size", R"({"width": 1, "height": 1, "data": [[1]]})", "cell size");
        row("negative", R"({"width": -1, "height": 1, "cellSize": 1, "data": [[1]]})", "outside");
        QTest::newRow("inverted")
            << QByteArray(
                   R"({"obstacles": [{"id": 7, "bounds": {"min": {"x": 5, "y": 2, "z": 1}, "max": {"x": 1, "z": 2}}}]})")
            << "Obstacle 7";
    }

    void mapWithErrorsOpensAndIsMended() {
        QFETCH(const QByteArray, json);
        QFETCH(const QString, error);
        EditorDriver editor;
        editor.openText(json);
        QTRY_VERIFY_WITH_TIMEOUT(editor.find("Problems"), 30'000);
        QVERIFY(editor.problems().contains(error));
        editor.keys("F1");
        editor.draw("E", {0, 3}, {2, 5});
        editor.keys("Ctrl+/");
        editor.keys(".");
        editor.waitForFrame(1);

        editor.chooseFile(editor.path("server.json"));
        editor.answer("OK");
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        QVERIFY(editor.told().contains(error));
        QVERIFY(!QFile::exists(editor.path("server.json")));

        QVERIFY(editor.problems().contains(error));
        editor.clickProblem(0, 1);
        QVERIFY(!editor.problems().contains(error));
        editor.chooseFile(editor.path("server.json"));
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        QVERIFY(QFile::exists(editor.path("server.json")));
    }

    void exportsAgainToTheLastPlaceAfterARestart() {
        EditorDriver editor;
        editor.openText(mapOfBoxes(1));
        editor.chooseFile(editor.path("server.json"));
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        editor.keys("Ctrl+S");
        editor.waitForFiles();
        editor.restart();
        editor.draw("R", {8, 8}, {9, 9});
        editor.keys("Ctrl+E");
        editor.waitForFiles();
        QCOMPARE(contentsOf(editor.path("server.json")).count("bounds"), 2);
    }

    void longLoadSaveAndExportCanBeCancelled() {
        EditorDriver editor;
        editor.openText(mapOfBoxes(50'000));
        QFile::copy(editor.path("level.json"), editor.path("copy.json"));
        auto* tasks = editor.window().findChild<TaskBar*>();

        editor.parts().files.opener.open(editor.path("copy.json"));
        tasks->cancelAll();
        editor.waitForFiles();
        QCOMPARE(editor.parts().workspace.tabs().size(), 1U);
        QVERIFY(editor.statusMessage().contains("cancelled"));

        editor.trigger("file.save");
        tasks->cancelAll();
        editor.waitForFiles();
        QVERIFY(editor.statusMessage().contains("The save was cancelled"));
        QVERIFY(contentsOf(editor.path("level.json")) == contentsOf(editor.path("copy.json")));

        const Progress cancelledLate([](double share) { return share < 0.8; });
        QVERIFY(isCancellation(exportMapFile({toPath(editor.path("server.json")), OutputKind::Export},
                                             editor.map(), ExportTarget::Server, cancelledLate)
                                   .error()));
        QVERIFY(!QFile::exists(editor.path("server.json")));
    }

    void longTaskShowsProgressWhileTheWindowWorks() {
        EditorDriver editor;
        editor.newMap();
        bool stopped = false;
        editor.window().findChild<TaskBar*>()->run(
            "Waiting",
            [&stopped](const Progress& progress) -> Continuation {
                while (progress.reach(0.5)) {
                    QTest::qSleep(1);
                }
                return [&stopped] { stopped = true; };
            },
            [](const Error&) { QFAIL("Memory ran out."); });
        QTRY_VERIFY(editor.find("Progress"));
        QCOMPARE(editor.find("Progress")->property("value").toInt(), 50);
        editor.draw("R", {8, 8}, {9, 9});
        QCOMPARE(editor.map().objects.size(), 1U);
        editor.clickButton("Cancel task");
        QTRY_VERIFY(stopped);
    }
};

CAROM_TEST_SUITE(MapFilesTest)

} // namespace carom::editor

#include "map_files_test.moc"
