#include "tests/editor/editor_driver.h"

#include <QImageReader>
#include <QProcess>

namespace carom::editor {
namespace {

struct Ran {
    int exitCode = 0;
    QString output;
    QString errors;
};

/// With no display, and with a platform that would need one.
Ran runCarom(const QTemporaryDir& folder, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.remove("XDG_RUNTIME_DIR");
    environment.insert("QT_QPA_PLATFORM", "xcb");
    QProcess carom;
    carom.setProcessEnvironment(environment);
    carom.setWorkingDirectory(folder.path());
    carom.start(CAROM_PROGRAM, arguments);
    carom.waitForFinished(60'000);
    return {carom.exitStatus() == QProcess::NormalExit ? carom.exitCode() : -1, carom.readAllStandardOutput(),
            carom.readAllStandardError()};
}

constexpr auto yardFile = CAROM_SOURCE_DIR "/maps/yard.json";

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersionNeedNoDisplay() {
        const QTemporaryDir folder;
        QVERIFY(runCarom(folder, {"--help"}).output.contains("--render"));
        const Ran version = runCarom(folder, {"--version"});
        QCOMPARE(version.exitCode, 0);
        QCOMPARE(version.output.trimmed(), "carom " CAROM_VERSION);
    }

    void rendersTheMapAFrameAndHitboxes() {
        const QTemporaryDir folder;
        QList<QImage> pictures;
        for (const QStringList& options :
             {QStringList(), {"--frame", "30"}, {"--frame", "30", "--hitboxes"}}) {
            const Ran ran = runCarom(folder, QStringList{yardFile, "--render", "out.png"} + options);
            QCOMPARE(ran.exitCode, 0);
            QCOMPARE(ran.errors, "");
            const QImage picture(folder.filePath("out.png"));
            QCOMPARE(picture.width(), 1600);
            QVERIFY(!pictures.contains(picture));
            pictures.append(picture);
        }
    }

    void thePicturesNameGivesItsFormat() {
        const QTemporaryDir folder;
        QCOMPARE(runCarom(folder, {yardFile, "--render", "out.JPG"}).exitCode, 0);
        QCOMPARE(QImageReader::imageFormat(folder.filePath("out.JPG")), "jpeg");
    }

    void aPictureReplacesOnlyAnEarlierOne() {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("map.json"), R"({"carom": {"reference": "plan.png"}})");
        QImage art(8, 8, QImage::Format_RGB32);
        art.fill(Qt::red);
        for (const char* name : {"plan.png", "art.png", "art.jpg"}) {
            QVERIFY(art.save(folder.filePath(name)));
            const QByteArray before = contentsOf(folder.filePath(name));
            const bool isTheMaps = name == std::string_view("plan.png");
            const Ran refused = runCarom(folder, {"map.json", "--render", name});
            QCOMPARE(refused.exitCode, 2);
            QCOMPARE(refused.errors.contains("--replace"), !isTheMaps);
            QCOMPARE(contentsOf(folder.filePath(name)), before);
            QCOMPARE(runCarom(folder, {"map.json", "--render", name, "--replace"}).exitCode,
                     isTheMaps ? 2 : 0);
            QCOMPARE(runCarom(folder, {yardFile, "--render", name}).exitCode, isTheMaps ? 2 : 0);
        }
    }

    void aLargeImageIsDrawnAndOnePastTheLimitIsNamed() {
        const QTemporaryDir folder;
        replaceFile(
            folder.filePath("map.json"),
            R"({"carom": {"reference": "plan.png", "referenceOpacity": 1, "referencePosition": {"x": -50, "z": -50}}})");
        QImage plan(6000, 6000, QImage::Format_RGB32);
        plan.fill(Qt::red);
        QVERIFY(plan.save(folder.filePath("plan.png")));
        QCOMPARE(runCarom(folder, {"map.json", "--render", "out.png"}).errors, "");
        QCOMPARE(QImage(folder.filePath("out.png")).pixel(20, 20), qRgb(255, 0, 0));

        QVERIFY(plan.copy(0, 0, 16'385, 1).save(folder.filePath("plan.png")));
        QVERIFY(runCarom(folder, {"map.json", "--render", "out.png"}).errors.contains("at most 16384"));
        EditorDriver editor;
        editor.open(folder.filePath("map.json"));
        editor.canvas().lookAt({-50, -50}, 32);
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("16385 × 1 pixels"), 30'000);
    }

    void qtsOwnFlagsAreTaken() {
        const QTemporaryDir folder;
        const Ran ran = runCarom(
            folder, {"-platform", "offscreen", "-style=fusion", "-reverse", yardFile, "--render", "out.png"});
        QCOMPARE(ran.errors, "");
        QCOMPARE(ran.exitCode, 0);
        QVERIFY(runCarom(folder, {"-platform", "nonesuch"}).errors.contains("\"nonesuch\""));
    }

    void withoutADisplayItPointsToRender() {
        const Ran ran = runCarom(QTemporaryDir(), {yardFile});
        QCOMPARE(ran.exitCode, 2);
        QVERIFY(ran.errors.contains("--render"));
    }

    void wrongUsageOrFileExitsWithTwoAndWritesNothing() {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("out.png"), "as it was");
        replaceFile(folder.filePath("broken.json"), "{");
        for (const QStringList& arguments : {QStringList{"--wrong"},
                                             {"--render", "out.png"},
                                             {yardFile, "--frame", "3"},
                                             {yardFile, "--render", "out.txt"},
                                             {yardFile, "--render", "out.png", "--frame", "-1"},
                                             {"missing.json", "--render", "out.png"},
                                             {"broken.json", "--render", "out.png"},
                                             {yardFile, "--render", "no/folder/out.png"}}) {
            const Ran ran = runCarom(folder, arguments);
            QCOMPARE(ran.exitCode, 2);
            QVERIFY(ran.errors.startsWith("carom: "));
            QCOMPARE(ran.output, "");
        }
        QCOMPARE(contentsOf(folder.filePath("out.png")), "as it was");
    }
};

CAROM_TEST_SUITE(ProgramTest)

} // namespace carom::editor

#include "program_test.moc"
