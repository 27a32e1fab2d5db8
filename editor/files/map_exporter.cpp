#include "editor/files/map_exporter.h"

#include "core/base/server_phrases.h"
#include "core/io/files.h"
#include "core/map/edit/merging.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"

#include <QFileInfo>
#include <QLocale>
#include <QPointer>

namespace carom::editor {
namespace {

/// A line for each of the first few problems.
QString listProblems(std::span<const Problem> problems) {
    constexpr std::size_t limit = 5;
    QStringList lines;
    for (const Problem& problem : problems.first(std::min(problems.size(), limit))) {
        lines.append(toText(problem.message));
    }
    if (problems.size() > limit) {
        lines.append(Tr::tr("And %L1 more.").arg(problems.size() - limit));
    }
    return lines.join('\n');
}

} // namespace

void MapExporter::exportAs(MapTab& tab) {
    const QString last = tab.lastExport();
    const QString fresh = context_.dialogFolder().filePath(
        QFileInfo(tab.document().title()).completeBaseName() + ".server.json");
    const QString path =
        askWhereToWrite(&context_.workspace, tr("Export for Server"), last.isEmpty() ? fresh : last);
    if (!path.isEmpty()) {
        exportTo(tab, path, Overwrite::Confirm);
    }
}

void MapExporter::exportAgain(MapTab& tab) {
    const QString last = tab.lastExport();
    last.isEmpty() ? exportAs(tab) : exportTo(tab, last, Overwrite::ByRule);
}

void MapExporter::exportTo(MapTab& tab, const QString& path, Overwrite overwrite) {
    if (context_.refuseIfOpenElsewhere(tab, path, tr("Cannot Export the Map"))) {
        return;
    }
    Output output = tab.outputTo(path, OutputKind::Export);
    output.replace = overwrite == Overwrite::Agreed;
    context_.tasks.run(
        tr("Exporting %1").arg(tab.document().title()),
        [this, path, output, overwrite, from = QPointer(&tab), file = tab.document().path(),
         map = tab.document().committedMap()](const Progress& progress) -> Continuation {
            const Result<ExportOutcome> outcome = checkOverwrite(output, map, overwrite).and_then([&] {
                return exportMapFile(output, map, progress);
            });
            return [this, path, from, file, outcome] {
                finishExport(from && from->document().path() == file ? from.data() : nullptr, path, outcome);
            };
        },
        context_.warningHandler(tr("Cannot Export the Map")));
}

void MapExporter::finishExport(MapTab* tab, const QString& path, const Result<ExportOutcome>& outcome) {
    if (!outcome && isCancellation(outcome.error())) {
        emit context_.workspace.announced(tr("The export was cancelled, and nothing was written."));
        return;
    }
    if (!outcome && tab == nullptr) {
        context_.warn(tr("Cannot Export the Map"), toText(outcome.error()));
        return;
    }
    if (!outcome) {
        if (refuseOrAskToReplace(&context_.workspace, tr("Cannot Export the Map"), outcome.error())) {
            exportTo(*tab, path, Overwrite::Agreed);
        }
        return;
    }
    if (!outcome->errors.empty()) {
        context_.warn(tr("Cannot Export the Map"),
                      tr("Nothing was written, because the server would refuse or misread this map:\n\n%1")
                          .arg(listProblems(outcome->errors)));
        return;
    }
    QStringList lines{
        tr("Exported to %1. Boxes: %2.")
            .arg(QDir::toNativeSeparators(path), QLocale().toString(qulonglong{outcome->boxes}))};
    emit context_.workspace.announced(lines.front());
    if (!tab) {
        return;
    }

    lines.append(toLines(outcome->notes));
    std::vector<Notice::Button> offers;
    if (outcome->mergeableBoxes > 0) {
        lines.append(toText(Message(phrases::couldMerge, outcome->mergeableBoxes)));
        offers.push_back({tr("Merge and Export Again"), [this, tab] {
                              tab->document().edit(tr("Merge Flush Boxes"), mergeFlushBoxes);
                              exportAgain(*tab);
                          }});
    }
    // Show a notice only for the first export to this file. After that the status bar is enough.
    if (lines.size() > 1 && tab->lastExport() != path) {
        tab->notices().post({Notice::Topic::Export, Notice::Tone::Information, lines.join('\n'), offers});
    } else {
        tab->notices().dismiss(Notice::Topic::Export);
        emit context_.workspace.announced(lines.join(' '));
    }
    tab->setLastExport(path);
}

void MapExporter::saveRecording(MapTab& tab) {
    tab.runController().pause();
    const QString path = askWhereToWrite(
        &context_.workspace, tr("Save Recording"),
        context_.dialogFolder().filePath(QFileInfo(tab.document().title()).baseName() + ".recording.json"));
    if (const MapTab* other = context_.workspace.tabOf(path);
        other && !context_.workspace.tabOf(path)->document().path().isEmpty()) {
        context_.warn(tr("Cannot Save the Recording"),
                      tr("That is the file of an open map. Choose another name."));
        return;
    }
    if (path.isEmpty()) {
        return;
    }
    Output output = tab.outputTo(path, OutputKind::Recording);
    // A run that was opened from a recording may be saved back to it.
    output.isUpdate = tab.isReplayOf(path);
    tab.runController().withScript([this, output, map = tab.document().committedMap()](const Script& script) {
        recordTo(output, map, script, Overwrite::Confirm);
    });
}

void MapExporter::recordTo(Output output, const Map& map, const Script& script, Overwrite overwrite) {
    output.replace = overwrite == Overwrite::Agreed;
    const QString title = tr("Cannot Save the Recording");
    const auto finish = [this, title, output, map, script](const Result<void>& saved) {
        if (saved) {
            emit context_.workspace.announced(
                tr("Saved frames 0 to %1 as %2")
                    .arg(script.frames)
                    .arg(QDir::toNativeSeparators(QString::fromStdString(toUtf8(output.path)))));
        } else if (!isCancellation(saved.error()) &&
                   refuseOrAskToReplace(&context_.workspace, title, saved.error())) {
            recordTo(output, map, script, Overwrite::Agreed);
        }
    };
    context_.tasks.run(
        tr("Recording"),
        [finish, output, map, script, overwrite](const Progress& progress) -> Continuation {
            const Result<void> saved = checkOverwrite(output, map, overwrite).and_then([&] {
                return saveRecordingFile(output, map, script, progress);
            });
            return [finish, saved] { finish(saved); };
        },
        context_.warningHandler(title));
}

} // namespace carom::editor
