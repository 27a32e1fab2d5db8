#include "editor/files/map_exporter.h"

#include "core/base/out_of_memory.h"
#include "core/base/server_phrases.h"
#include "core/io/files.h"
#include "core/map/edit/merging.h"
#include "core/output/exporter.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/files/export/export_dialog.h"

#include <QFileInfo>
#include <QLocale>
#include <QPointer>

#include <map>
#include <mutex>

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

QString placeOfExport(const ExportChoice& choice) {
    return QString::fromStdString(choice.path);
}

/// A map may come from anyone, so the place that it names is used only once this user has exported there.
bool isExportConfirmed(const MapTab& tab, const ExportChoice& choice) {
    return !choice.path.empty() && QDir::cleanPath(tab.lastExport()) == placeOfExport(choice);
}

QString errorsOfExport(const ExportOutcome& outcome) {
    return MapExporter::tr("Nothing was written, because the server would refuse or misread this map:\n\n%1")
        .arg(listProblems(outcome.errors));
}

/// Empty if the map has no merge conflicts.
QString conflictsInTheWay(const Map& map) {
    const auto count = static_cast<int>(map.settings.conflicts.size());
    return count == 0
               ? QString()
               : MapExporter::tr("The map still has %Ln merge conflict(s). Choose ours or theirs under "
                                 "Problems, and then export it.",
                                 nullptr, count);
}

/// Warns and returns true if the map has merge conflicts.
bool refuseIfInConflict(const FileContext& context, const Map& map) {
    const QString reason = conflictsInTheWay(map);
    if (!reason.isEmpty()) {
        emit context.workspace.problemsWanted();
        context.warn(MapExporter::tr("Cannot Export the Map"), reason);
    }
    return !reason.isEmpty();
}

QString exportedText(const ExportChoice& choice, const ExportOutcome& outcome) {
    return (choice.target == ExportTarget::Tiled ? MapExporter::tr("Exported to %1. Objects: %2.")
                                                 : MapExporter::tr("Exported to %1. Boxes: %2."))
        .arg(QDir::toNativeSeparators(placeOfExport(choice)), QLocale().toString(qulonglong{outcome.count}));
}

} // namespace

/// Exports run one at a time, and none writes over that of a later snapshot.
struct MapExporter::Turns {
    std::mutex mutex;
    /// By path, the last export that was written there: when its snapshot was taken, and what came of it.
    std::map<std::string, std::pair<std::chrono::steady_clock::time_point, ExportOutcome>> written;
};

MapExporter::MapExporter(const FileContext& context) : context_(context), turns_(std::make_shared<Turns>()) {}

void MapExporter::exportAs(MapTab& tab) {
    Document& document = tab.document();
    document.cancelGesture();
    if (refuseIfInConflict(context_, document.map())) {
        return;
    }
    ExportChoice choice = document.map().settings.lastExport;
    if (choice == ExportChoice() && tab.lastExport().endsWith(".json")) {
        choice.path = tab.lastExport().toStdString();
    }
    ExportDialog dialog(&context_.workspace, document.map(), choice,
                        context_.dialogFolder().filePath(QFileInfo(document.title()).completeBaseName()));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    choice = dialog.choice();
    document.edit(tr("Export Settings"), [&](const Map& map) {
        Map chosen = map;
        chosen.settings.lastExport = choice;
        return patchBetween(map, chosen);
    });
    exportTo(tab, choice, isExportConfirmed(tab, choice) ? Overwrite::ByRule : Overwrite::Confirm);
}

void MapExporter::exportAgain(MapTab& tab) {
    const ExportChoice choice = tab.document().committedMap().settings.lastExport;
    isExportConfirmed(tab, choice) ? exportTo(tab, choice, Overwrite::ByRule) : exportAs(tab);
}

void MapExporter::exportOnSave(MapTab& tab, const SnapshotPtr& saved, bool isClosing) {
    const ExportChoice choice = saved->map.settings.lastExport;
    const QString place = QDir::toNativeSeparators(placeOfExport(choice));
    const QPointer<MapTab> from = isClosing ? nullptr : &tab;
    if (!choice.onSave || place.isEmpty()) {
        return;
    }
    if (const QString reason = conflictsInTheWay(tab.document().committedMap()); !reason.isEmpty()) {
        reportMissedExport(from, reason);
        return;
    }
    if (!isExportConfirmed(tab, choice)) {
        reportMissedExport(
            from,
            tr("It asks for an export to %1 on every save. Export there once to allow that.").arg(place));
        return;
    }
    if (const MapTab* other = context_.workspace.tabOf(placeOfExport(choice)); other && other != &tab) {
        reportMissedExport(from, tr("%1 is open in another tab.").arg(place));
        return;
    }
    const auto finish = [this, from, choice](const Result<ExportOutcome>& outcome) {
        if (!outcome || !outcome->errors.empty()) {
            const Message* loss = outcome ? nullptr : whatWouldBeLost(outcome.error());
            const QString reason = outcome ? errorsOfExport(*outcome) : toText(outcome.error());
            reportMissedExport(from, loss ? toText(Error{*loss, {}, outcome.error().file}) : reason);
            return;
        }
        if (from) {
            from->notices().dismiss(Notice::Topic::Export);
        }
        emit context_.workspace.announced(tr("Saved. %1").arg(exportedText(choice, *outcome)));
    };
    const Job job = jobFor(tab, saved, choice, Overwrite::ByRule);
    if (isClosing) {
        Result<ExportOutcome> outcome;
        runAndWait([&] { outcome = unlessOutOfMemory([&] { return job({}); }); });
        finish(outcome);
        return;
    }
    context_.tasks.run(
        tr("Exporting %1").arg(tab.document().title()),
        [job, finish](const Progress& progress) -> Continuation {
            // Quitting cancels every task, and this one must outlast that.
            const Progress uncancellable([&progress](double done) {
                progress.reach(done);
                return true;
            });
            return [finish, outcome = job(uncancellable)] { finish(outcome); };
        },
        [finish](const Error& error) { finish(tl::unexpected(error)); });
}

void MapExporter::reportMissedExport(MapTab* tab, const QString& reason) {
    const QString text = tr("The map was saved, but not exported. %1").arg(reason);
    if (tab == nullptr) {
        context_.warn(tr("Cannot Export the Map"), text);
        return;
    }
    tab->notices().post({Notice::Topic::Export, Notice::Tone::Warning, text, {{tr("Export…"), [this, tab] {
                                                                                   exportAs(*tab);
                                                                               }}}});
}

MapExporter::Job MapExporter::jobFor(MapTab& tab, const SnapshotPtr& snapshot, const ExportChoice& choice,
                                     Overwrite overwrite) {
    Output output = tab.outputTo(placeOfExport(choice), outputKindOf(choice.target));
    output.replace = overwrite == Overwrite::Agreed;
    return [turns = turns_, snapshot, output, choice,
            overwrite](const Progress& progress) -> Result<ExportOutcome> {
        const std::scoped_lock turn(turns->mutex);
        auto& last = turns->written[choice.path];
        if (last.first > snapshot->taken) {
            return last.second;
        }
        Result<ExportOutcome> outcome = checkOverwrite(output, snapshot->map, overwrite).and_then([&] {
            return exportMapFile(output, snapshot->map, choice.target, progress);
        });
        if (outcome && outcome->errors.empty()) {
            last = {snapshot->taken, *outcome};
        }
        return outcome;
    };
}

void MapExporter::exportTo(MapTab& tab, const ExportChoice& choice, Overwrite overwrite) {
    if (refuseIfInConflict(context_, tab.document().committedMap()) ||
        context_.refuseIfOpenElsewhere(tab, placeOfExport(choice), tr("Cannot Export the Map"))) {
        return;
    }
    context_.tasks.run(
        tr("Exporting %1").arg(tab.document().title()),
        [this, choice,
         job = jobFor(tab, std::make_shared<const MapSnapshot>(tab.document()), choice, overwrite),
         from = QPointer(&tab), file = tab.document().path()](const Progress& progress) -> Continuation {
            return [this, choice, from, file, outcome = job(progress)] {
                finishExport(from && from->document().path() == file ? from.data() : nullptr, choice,
                             outcome);
            };
        },
        context_.warningHandler(tr("Cannot Export the Map")));
}

void MapExporter::finishExport(MapTab* tab, const ExportChoice& choice,
                               const Result<ExportOutcome>& outcome) {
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
            exportTo(*tab, choice, Overwrite::Agreed);
        }
        return;
    }
    if (!outcome->errors.empty()) {
        context_.warn(tr("Cannot Export the Map"), errorsOfExport(*outcome));
        return;
    }
    QStringList lines{exportedText(choice, *outcome)};
    emit context_.workspace.announced(lines.front());
    if (!tab) {
        return;
    }

    lines.append(toLines(outcome->notes));
    std::vector<Notice::Button> offers;
    if (outcome->mergeableBoxes > 0) {
        lines.append(toText(Message(phrases::couldMerge, outcome->mergeableBoxes)));
        offers.push_back({tr("Merge and Export Again"), [this, tab] {
                              tab->document().editAside(tr("Merge Flush Boxes"), mergeFlushBoxes);
                              exportAgain(*tab);
                          }});
    }
    // Show a notice only for the first export to this file. After that the status bar is enough.
    if (lines.size() > 1 && !isExportConfirmed(*tab, choice)) {
        tab->notices().post({Notice::Topic::Export, Notice::Tone::Information,
                             lines.front() + '\n' + lines.mid(1).join(' '), offers});
    } else {
        tab->notices().dismiss(Notice::Topic::Export);
        emit context_.workspace.announced(lines.join(' '));
    }
    tab->setLastExport(placeOfExport(choice));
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
