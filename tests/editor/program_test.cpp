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
