#include "editor/base/text.h"
#include "tests/editor/editor_driver.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace carom::editor {
namespace {

/// A source text, and its translation or each of its plural forms. An unfinished one has none.
struct CatalogueEntry {
    QString source;
    QStringList forms;
};

std::vector<CatalogueEntry> readCatalogue(const QString& path) {
    std::vector<CatalogueEntry> entries;
    QXmlStreamReader xml(contentsOf(path));
    bool isPlural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            entries.push_back({xml.readElementText(), {}});
        } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
            xml.skipCurrentElement();
        } else if (xml.name() == (isPlural ? u"numerusform" : u"translation")) {
            entries.back().forms.append(xml.readElementText());
        }
    }
    return entries;
}

/// What a translation must keep: placeholders, the mnemonic and file patterns.
QStringList markersIn(const QString& text) {
    static const QRegularExpression marker(R"(%L?[1-9n]|&\w|\*\.\w+|\[\*\])");
    QStringList markers;
    for (const QRegularExpressionMatch& match : marker.globalMatch(text)) {
        markers.append(match.captured().toUpper());
    }
    markers.sort();
    return markers;
}

} // namespace

class TranslationFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextIsTranslated() {
        const QDir folder(CAROM_SOURCE_DIR "/resources/translations");
        const QTemporaryDir copies;
        const QStringList files{"carom_zh_CN.ts", "carom_en.ts"};
        for (const QString& file : files) {
            QVERIFY(QFile::copy(folder.filePath(file), copies.filePath(file)));
        }
        QProcess update;
        update.start(CAROM_CMAKE,
                     {"-DFOLDER=" + copies.path(), "-DQT_TOOLS=" + QFileInfo(CAROM_LRELEASE).path(), "-P",
                      folder.filePath("update.cmake")});
        QVERIFY(update.waitForFinished(120'000));
        // It warns of a text that would be looked up in another context than it is filed under.
        QCOMPARE(update.readAllStandardError(), "");
        QCOMPARE(update.exitCode(), 0);

        QStringList faulty;
        for (const QString& file : files) {
            const std::vector<CatalogueEntry> entries = readCatalogue(copies.filePath(file));
            QVERIFY(!entries.empty());
            for (const CatalogueEntry& entry : entries) {
                const auto isSound = [markers = markersIn(entry.source)](const QString& form) {
                    return !form.isEmpty() && !form.contains("s)") && markersIn(form) == markers;
                };
                if (entry.forms.isEmpty() || !std::ranges::all_of(entry.forms, isSound)) {
                    faulty.append(file + ": " + entry.source);
                }
            }
            if (entries.size() != readCatalogue(folder.filePath(file)).size()) {
                faulty.append(file + " is out of date");
            }
        }
        QVERIFY2(faulty.isEmpty(), qPrintable("Run ./dev translate, and mend:\n" + faulty.join('\n')));
    }

    /// Such a text would be wrong for a map that counts in pixels.
    void noTextSpellsTheUnitOfAValue() {
        const QRegularExpression unit(R"(%L?\d\s*(m|px|metres?)(?![A-Za-z])|%L?\d\s*米|\bz %L?\d|Δz)");
        QStringList faulty;
        for (const CatalogueEntry& entry :
             readCatalogue(CAROM_SOURCE_DIR "/resources/translations/carom_zh_CN.ts")) {
            if (entry.source.contains(unit) || !entry.forms.filter(unit).isEmpty()) {
                faulty.append(entry.source);
            }
        }
        QVERIFY2(faulty.isEmpty(),
                 qPrintable("Pass a quantity, as docs/contributing.md says:\n" + faulty.join('\n')));
    }

    void englishHasPlurals() {
        QCOMPARE(Tr::tr("server sees %Ln box(es)", nullptr, 1), "server sees 1 box");
        QCOMPARE(Tr::tr("server sees %Ln box(es)", nullptr, 2), "server sees 2 boxes");
    }
};

CAROM_TEST_SUITE(TranslationFilesTest)

} // namespace carom::editor

#include "translation_files_test.moc"
