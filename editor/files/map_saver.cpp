#include "editor/files/map_saver.h"

#include "core/base/out_of_memory.h"
#include "core/base/phrases.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/widgets/widgets.h"

#include <QFileInfo>
#include <QPointer>
#include <QScopedValueRollback>

namespace carom::editor {
namespace {

// clang-format off
constexpr Phrase changedByOthers{"changed-on-disk", CAROM_TEXT("core", "Another program has changed %1. Save over its changes?")};
// clang-format on

/// A copy must not export over the original's file.
Map withoutPlaceOfExport(Map map) {
    map.settings.lastExport = {map.settings.lastExport.target};
    return map;
}

} // namespace

MapSaver::MapSaver(const FileContext& context) : context_(context) {
    connect(&context.workspace, &Workspace::closeRequested, this, [this](MapTab* tab) { close(*tab); });
}

void MapSaver::save(MapTab& tab) {
    if (const auto found = underWay_.find(&tab);
        found != underWay_.end() && found->second.overwrite != Overwrite::ByRule) {
        // The user means the new file, so if Save As fails, the old one must stay as it is.
        const QString meant = found->second.path;
        waitForSavesOf(tab);
        if (tab.document().path() != meant) {
            return;
        }
    }
    const QString path = tab.document().path();
    path.isEmpty() ? saveAs(tab) : request(tab, {.path = path, .sparesOthers = true});
}

void MapSaver::saveAs(MapTab& tab) {
    // Any of them may be about to take the name that the user picks.
    waitUntil([this] { return underWay_.empty(); });
    const QString own = tab.document().path();
    // For a map that came from a recording or a Unity export, suggest a name other than that file's.
    const bool isFromOtherFile = own.isEmpty() && !tab.source().isEmpty() && !isSample(tab.source());
    const QString title =
        isFromOtherFile ? QFileInfo(tab.source()).baseName() + ".map.json" : tab.document().title();
    const QString path =
        askWhereToWrite(&context_.workspace, tr("Save Map"),
                        context_.dialogFolder().filePath(title.contains('.') ? title : title + ".json"));
    if (!path.isEmpty() && !context_.refuseIfOpenElsewhere(tab, path, tr("Cannot Save the Map"))) {
        request(tab, {.path = path,
                      .overwrite = Overwrite::Confirm,
                      .isCopy = !own.isEmpty() && !isSameFile(own, path)});
    }
}

void MapSaver::request(MapTab& tab, Save job) {
    tab.document().cancelGesture();
    // Even the snapshot of a large map can run out of memory.
    const Result<SnapshotPtr> snapshot = unlessOutOfMemory(
        [&] { return Result<SnapshotPtr>(std::make_shared<const MapSnapshot>(tab.document())); });
    if (!snapshot) {
        askToRetry(tab, job, snapshot.error());
    } else if (const auto found = underWay_.find(&tab); found != underWay_.end()) {
        found->second.next = *snapshot;
    } else {
        job.snapshot = *snapshot;
        start(tab, job);
    }
}

void MapSaver::start(MapTab& tab, const Save& job) {
    Output output = tab.outputTo(job.path, OutputKind::Map);
    output.replace = job.overwrite == Overwrite::Agreed;
    const auto write = [job, output, seen = tab.seenOnDisk()](const Progress& progress) {
        const auto mayWrite = [&]() -> Result<void> {
            if (job.sparesOthers && fingerprintOfFile(job.path).value_or(seen) != seen) {
                return failure(changedByOthers, QFileInfo(job.path).fileName().toStdString());
            }
            return progress.reach(0.8) ? Result<void>() : failure(phrases::cancelled);
        };
        const Map& map = job.snapshot->map;
        return checkOverwrite(output, map, job.overwrite)
            .and_then([&] {
                return job.isCopy ? saveMapFile(output, withoutPlaceOfExport(map), mayWrite)
                                  : saveMapFile(output, map, mayWrite);
            })
            .map([&](Fingerprint content) { return Written{content, stampOfFile(job.path)}; });
    };
    const auto end = [this, key = &tab, open = QPointer(&tab)](const Result<Written>& written) {
        // It is no longer under way while a dialog asks about it, so that nothing waits for that dialog.
        if (const auto ended = underWay_.extract(key); ended && open) {
            written ? finish(*open, ended.mapped(), *written) : fail(*open, ended.mapped(), written.error());
        }
    };
    tab.diskWatcher().pause();
    underWay_[&tab] = job;
    context_.tasks.run(
        tr("Saving %1").arg(QFileInfo(job.path).fileName()),
        [write, end](const Progress& progress) -> Continuation {
            return [end, written = write(progress)] { end(written); };
        },
        [this, key = &tab, end](const Error& error) {
            underWay_.contains(key) ? end(tl::unexpected(error))
                                    : emit context_.workspace.refused(toText(error));
        });
}

void MapSaver::finish(MapTab& tab, const Save& job, const Written& written) {
    Document& document = tab.document();
    tab.savedTo(job.path, written.content, job.snapshot->revision);
    tab.diskWatcher().resume(written.stamp);
    if (const ExportChoice& choice = document.committedMap().settings.lastExport;
        job.isCopy && choice != ExportChoice{choice.target}) {
        const bool isAsSaved = !document.isModified();
        document.edit(tr("Export Settings"),
                      [](const Map& map) { return patchBetween(map, withoutPlaceOfExport(map)); });
        document.setSaved(isAsSaved ? std::optional(document.revision()) : std::nullopt);
    }
    if (job.next) {
        start(tab, {.path = job.path, .sparesOthers = true, .snapshot = job.next});
    }
    context_.preferences.addRecentFile(job.path);
    emit context_.workspace.announced(tr("Saved %1").arg(QDir::toNativeSeparators(job.path)));
    emit context_.workspace.filesChanged();
    // A copy has no place to export to.
    if (!job.isCopy) {
        emit saved(tab, job.snapshot, closing_ == &tab);
    }
}

void MapSaver::fail(MapTab& tab, Save job, const Error& error) {
    if (!askToRetry(tab, job, error)) {
        tab.diskWatcher().resume();
        return;
    }
    if (job.next) {
        job.snapshot = std::exchange(job.next, nullptr);
    }
    start(tab, job);
}

bool MapSaver::askToRetry(MapTab& tab, Save& job, const Error& error) const {
    if (isCancellation(error)) {
        emit context_.workspace.refused(tr("The save was cancelled, and the file is as it was."));
        return false;
    }
    // The user may have gone on to another map.
    context_.workspace.bringForward(&tab);
    const std::string_view code = error.cause.phrase.code;
    if (code == changedByOthers.code) {
        job.sparesOthers = false;
        return showMessage(&context_.workspace, QMessageBox::Warning, tr("Save Map"), toText(error.cause),
                           QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Save;
    }
    if (whatWouldBeLost(error) != nullptr) {
        job.overwrite = Overwrite::Agreed;
        return refuseOrAskToReplace(&context_.workspace, tr("Cannot Save the Map"), error);
    }
    context_.warn(
        tr("Cannot Save the Map"),
        code == phrases::notSynced.code
            ? toText(error)
            : tr("%1\n\nThe file on disk is as it was, and your changes are still here.").arg(toText(error)));
    return false;
}

void MapSaver::waitForSavesOf(const MapTab& tab) const {
    waitUntil([&] { return !underWay_.contains(&tab); });
}

bool MapSaver::confirmClose(MapTab& tab) {
    const QScopedValueRollback<const MapTab*> closing(closing_, &tab);
    waitForSavesOf(tab);
    if (!tab.document().isModified()) {
        return true;
    }
    context_.workspace.bringForward(&tab);
    const auto answer = showMessage(&context_.workspace, QMessageBox::Question, tr("Unsaved Changes"),
                                    tr("Save the changes to %1?").arg(tab.document().title()),
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer != QMessageBox::Save) {
        return answer == QMessageBox::Discard;
    }
    save(tab);
    waitForSavesOf(tab);
    return !tab.document().isModified();
}

void MapSaver::close(MapTab& tab) {
    commitTyping();
    if (confirmClose(tab)) {
        context_.workspace.remove(&tab);
        emit context_.workspace.filesChanged();
    }
}

} // namespace carom::editor
