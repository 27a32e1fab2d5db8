#include "core/base/server_phrases.h"
#include "core/map/edit/merging.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/files/file_commands.h"

#include <QPointer>

namespace carom::editor {

void FileCommands::exportAs(MapTab& tab) {
    const QString last = tab.lastExport();
    const QString fresh =
        workingFolder().filePath(QFileInfo(tab.document().title()).completeBaseName() + ".server.json");
    const QString path = askWhereToWrite(&workspace_, tr("Export for Server"), last.isEmpty() ? fresh : last);
    if (!path.isEmpty()) {
        exportTo(tab, path);
    }
}

void FileCommands::exportAgain(MapTab& tab) {
    const QString last = tab.lastExport();
    last.isEmpty() ? exportAs(tab) : exportTo(tab, last);
}

void FileCommands::exportTo(MapTab& tab, const QString& path, bool replace) {
    if (refuseIfOpenElsewhere(tab, path, tr("Cannot Export the Map"))) {
        return;
    }
    Output output = tab.outputTo(path, OutputKind::Export);
    output.replace = replace;
    tasks_.run(
        tr("Exporting %1").arg(tab.document().title()),
        [this, path, output, from = QPointer(&tab), file = tab.document().path(),
         map = tab.document().committedMap()](const Progress& progress) -> Continuation {
            return [this, path, from, file, outcome = exportMapFile(output, map, progress)] {
                // Saved under another name meanwhile, it is no longer the level that was exported.
                finishExport(from && from->document().path() == file ? from.data() : nullptr, path, outcome);
            };
        },
        warnAs(tr("Cannot Export the Map")));
}

void FileCommands::finishExport(MapTab* tab, const QString& path, const Result<ExportOutcome>& outcome) {
    if (!outcome && isCancellation(outcome.error())) {
        emit announced(tr("The export was cancelled, and nothing was written."));
        return;
    }
    if (!outcome && tab == nullptr) {
        tell(&workspace_, QMessageBox::Warning, tr("Cannot Export the Map"), toText(outcome.error()));
        return;
    }
    if (!outcome) {
        if (refuseOrAskToReplace(&workspace_, tr("Cannot Export the Map"), outcome.error())) {
            exportTo(*tab, path, true);
        }
        return;
    }
    if (!outcome->errors.empty()) {
        tell(&workspace_, QMessageBox::Warning, tr("Cannot Export the Map"),
             tr("Nothing was written, because the server would refuse or misread this map:\n\n%1")
                 .arg(listProblems(outcome->errors)));
        return;
    }
    QStringList lines{
        tr("Exported to %1. Boxes: %2.")
            .arg(QDir::toNativeSeparators(path), QLocale().toString(qulonglong{outcome->boxes}))};
    emit announced(lines.front());
    if (!tab) {
        return;
    }

    lines.append(toLines(outcome->notes));
    std::vector<Notice::Button> offers;
    if (outcome->needlessBoxes > 0) {
        lines.append(toText(Message(phrases::couldMerge, outcome->needlessBoxes)));
        offers.push_back({tr("Merge and Export Again"), [this, tab] {
                              tab->document().edit(tr("Merge Flush Boxes"), mergeFlushBoxes);
                              exportAgain(*tab);
                          }});
    }
    // After the first time, the status bar is enough.
    if (lines.size() > 1 && tab->lastExport() != path) {
        tab->notices().post({Notice::Topic::Export, Notice::Tone::Information, lines.join('\n'), offers});
    } else {
        tab->notices().dismiss(Notice::Topic::Export);
        emit announced(lines.join(' '));
    }
    tab->setLastExport(path);
}

} // namespace carom::editor
