#include "tests/support/test_suite.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QObject>
#include <QProcess>
#include <QRegularExpression>
#include <QString>
#include <QStringList>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

namespace carom {
namespace {

QString pageText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The README and every page of docs/, relative to the top of the source tree.
QStringList manualPages() {
    QStringList pages{"README.md"};
    for (const QString& name : QDir(CAROM_SOURCE_DIR "/docs").entryList({"*.md"})) {
        pages.append("docs/" + name);
    }
    return pages;
}

/// The first group of each match. ^ and $ match at each line.
QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList captures;
    for (auto matches = QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text);
         matches.hasNext();) {
        captures.append(matches.next().captured(1));
    }
    return captures;
}

QString withoutCodeBlocks(QString text) {
    return text.remove(QRegularExpression("(?s)```.*?```"));
}

/// The anchors that GitHub gives to a page's headings.
QStringList anchorsOf(const QString& text) {
    QStringList anchors;
    for (const QString& heading : capturesIn(withoutCodeBlocks(text), "^#+ (.*)$")) {
        anchors.append(heading.toLower().remove(QRegularExpression(R"([^\p{L}\p{N} _-])")).replace(' ', '-'));
    }
    return anchors;
}

QStringList transcriptsOf(const QString& text) {
    return capturesIn(text, "(?s)^```console\n(.*?)^```");
}

/// Runs `carom-cli ARGUMENTS`, or `printf 'INPUT' | carom-cli ARGUMENTS`, and returns what a terminal would
/// show. It uses no shell, so that it runs on any system.
QString terminalOutputOf(const QString& command, const QString& folder) {
    const QRegularExpressionMatch parts =
        QRegularExpression(R"(^(?:printf '([^']*)' \| )?(?:build/bin/)?carom-cli (.*)$)").match(command);
    if (!parts.hasMatch()) {
        return "A console block can only run carom-cli. Put other commands in an sh block.\n";
    }
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(CAROM_CLI, QProcess::splitCommand(parts.captured(2)),
                  QIODevice::ReadWrite | QIODevice::Text);
    process.write(parts.captured(1).replace("\\n", "\n").toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) {
        return process.errorString();
    }
    return QString::fromUtf8(process.readAll());
}

} // namespace

/// Keeps the manual true: its transcripts are what carom-cli prints, and its links lead somewhere.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void transcriptsShowWhatTheProgramPrints_data() {
        QTest::addColumn<QStringList>("transcripts");
        int pagesWithTranscripts = 0;
        for (const QString& page : manualPages()) {
            const QStringList transcripts = transcriptsOf(pageText(CAROM_SOURCE_DIR "/" + page));
            if (!transcripts.isEmpty()) {
                QTest::newRow(qPrintable(page)) << transcripts;
                ++pagesWithTranscripts;
            }
        }
        QVERIFY(pagesWithTranscripts > 0);
    }

    /// A page's commands run in order in one folder, which starts with maps/, the sample captures and the
    /// LDtk and Unity samples.
    void transcriptsShowWhatTheProgramPrints() {
        QFETCH(const QStringList, transcripts);
        const QTemporaryDir folder;
        QVERIFY(folder.isValid());
        const std::filesystem::path source = QDir(CAROM_SOURCE_DIR).filesystemPath();
        const std::filesystem::path scratch = QDir(folder.path()).filesystemPath();
        std::filesystem::copy(source / "maps", scratch / "maps", std::filesystem::copy_options::recursive);
        std::filesystem::copy(source / "resources/captures", scratch);
        for (const char* samples : {"tests/fixtures/ldtk", "tests/fixtures/unity"}) {
            std::filesystem::copy(source / samples, scratch, std::filesystem::copy_options::recursive);
        }

        for (const QString& transcript : transcripts) {
            QString actual;
            for (const QString& command : capturesIn(transcript, R"(^\$ (.*)$)")) {
                actual += "$ " + command + '\n' + terminalOutputOf(command, folder.path());
            }
            QVERIFY2(actual == transcript, qUtf8Printable("The transcript should read:\n" + actual));
        }
    }

    void linksAndAnchorsResolve() {
        QStringList broken;
        int links = 0;
        for (const QString& page : manualPages()) {
            const QFileInfo from(CAROM_SOURCE_DIR "/" + page);
            const QString prose =
                withoutCodeBlocks(pageText(from.filePath())).remove(QRegularExpression("`[^`]*`"));
            // A target with a colon is a URL.
            for (const QString& link : capturesIn(prose, R"(\]\(([^):]+)\))")) {
                const QString path = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QString target = path.isEmpty() ? from.filePath() : from.dir().filePath(path);
                if (!QFileInfo::exists(target) ||
                    !(anchor.isEmpty() || anchorsOf(pageText(target)).contains(anchor))) {
                    broken.append(page + ": " + link);
                }
                ++links;
            }
        }
        QVERIFY(links > 0);
        QVERIFY2(broken.isEmpty(), qUtf8Printable("These links lead nowhere:\n" + broken.join('\n')));
    }

    void theReadmeListsEveryPage() {
        const QString readme = pageText(CAROM_SOURCE_DIR "/README.md");
        for (const QString& page : manualPages().mid(1)) {
            QVERIFY2(readme.contains("](" + page + ')'), qPrintable(page));
        }
    }
};

CAROM_TEST_SUITE(ManualTest)

} // namespace carom

#include "manual_test.moc"
