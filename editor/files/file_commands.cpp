#include "editor/files/file_commands.h"

#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
#include "editor/base/text.h"
#include "editor/files/dialogs.h"
#include "editor/widgets/widgets.h"

#include <QFileDialog>

namespace carom::editor {

FileCommands::FileCommands(Workspace& workspace, TaskBar& tasks, Preferences& preferences,
                           const QString& recoveryFolder)
    : workspace_(workspace), tasks_(tasks), preferences_(preferences), recovery_(recoveryFolder) {
    connect(&workspace, &Workspace::closeRequested, this, [this](MapTab* tab) { close(*tab); });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& reason) {
        emit workspace_.refused(tr("Carom cannot keep a recovery copy, so save often. %1").arg(reason));
    });
}

void FileCommands::adopt(std::unique_ptr<MapTab> tab) {
    recovery_.protect(tab->document());
    workspace_.add(std::move(tab));
    emit filesChanged();
}

void FileCommands::create(Viewpoint viewpoint) {
    adopt(std::make_unique<MapTab>(newMap(viewpoint), tr("Untitled %1").arg(++untitled_), preferences_));
}

QDir FileCommands::workingFolder() const {
    QString current;
    if (MapTab* tab = workspace_.current()) {
        const Document& document = tab->document();
        current = document.path().isEmpty() ? QString::fromStdString(document.map().settings.importedFrom)
                                            : document.path();
    }
    const QString near = current.isEmpty() ? preferences_.recentFiles().value(0) : current;
    return near.isEmpty() ? QDir::current() : QFileInfo(near).absoluteDir();
}

void FileCommands::askAndOpen() {
    for (const QString& path :
         QFileDialog::getOpenFileNames(&workspace_, tr("Open Maps"), workingFolder().path(),
                                       tr("Maps, recordings and levels (%1);;All files (*)")
                                           .arg(QString::fromStdString(importerFilePatterns())))) {
        open(path);
    }
}

void FileCommands::open(const QString& path, std::function<void(MapTab&)> then) {
    enqueue({QFileInfo(path).absoluteFilePath(), std::move(then)});
}

void FileCommands::enqueue(Request request) {
    toOpen_.push_back(std::move(request));
    if (toOpen_.size() == 1) {
        openNext();
    }
}

void FileCommands::openNext() {
    while (!toOpen_.empty()) {
        const Request& request = toOpen_.front();
        if (request.way == Way::Import) {
            startImport(request.path);
            return;
        }
        MapTab* tab = workspace_.tabOf(request.path);
        if (!tab) {
            tasks_.run(
                tr("Opening %1").arg(QFileInfo(request.path).fileName()),
                [this, path = request.path](const Progress& progress) -> Continuation {
                    return [this, file = openMapFile(path, progress)] { finishOpening(file); };
                },
                abandonOpening(tr("Cannot Open the Map")));
            return;
        }
        workspace_.bringForward(tab);
        if (request.then) {
            request.then(*tab);
        }
        toOpen_.pop_front();
    }
    emit filesChanged();
}

void FileCommands::finishOpening(const Result<MapFile>& file) {
    const QString path = toOpen_.front().path;
    if (file) {
        auto tab = std::make_unique<MapTab>(file->loaded.map, QFileInfo(path).fileName(), preferences_);
        if (file->loaded.recording) {
            tab->replay(path, *file->loaded.recording);
        } else if (file->loaded.origin == MapOrigin::Unity) {
            tab->setSource(path);
        } else {
            tab->bindTo(path, file->fingerprint);
        }
        tab->server().checker.setFileProblems(file->loaded.fileProblems);
        adopt(std::move(tab));
        if (!isSample(path)) {
            preferences_.addRecentFile(path);
        }
    } else if (file.error().cause.phrase.code == phrases::needsImport.code) {
        toOpen_.front().way = Way::Import;
    } else {
        failToOpen(file.error(), tr("Cannot Open the Map"));
    }
    openNext();
}

void FileCommands::failToOpen(const Error& error, const QString& title) {
    if (isCancellation(error)) {
        toOpen_.clear();
        emit announced(tr("Opening was cancelled."));
        return;
    }
    tell(&workspace_, QMessageBox::Warning, title, toText(error));
    toOpen_.pop_front();
}

Rescue FileCommands::abandonOpening(const QString& title) {
    return [this, title, path = toOpen_.front().path](Error error) {
        error.file = path.toStdString();
        // The request may have been finished, and memory have run out in the next.
        if (!toOpen_.empty()) {
            failToOpen(error, title);
        }
        openNext();
    };
}

Rescue FileCommands::warnAs(const QString& title) {
    return
        [this, title](const Error& error) { tell(&workspace_, QMessageBox::Warning, title, toText(error)); };
}

void FileCommands::offerRecovery() {
    const std::vector<Abandoned> maps = recovery_.claimAbandoned();
    const RecoveryChoice choice = maps.empty() ? RecoveryChoice::Later : askAboutAbandoned(&workspace_, maps);
    for (const Abandoned& work : maps) {
        if (choice == RecoveryChoice::Restore) {
            restore(work);
        } else if (choice == RecoveryChoice::Discard) {
            recovery_.discard(work);
        }
    }
}

void FileCommands::restore(const Abandoned& work) {
    Result<Map> map = Recovery::read(work);
    if (!map) {
        tell(&workspace_, QMessageBox::Warning, tr("Cannot Restore the Map"), toText(map.error()));
        return;
    }
    auto tab = std::make_unique<MapTab>(std::move(*map), work.title, preferences_);
    // Two editors may have died with one file open; only the first copy is tied to it.
    if (!work.path.isEmpty() && !workspace_.tabOf(work.path)) {
        const bool fileIsNewer = QFileInfo(work.path).lastModified() > work.written;
        tab->bindTo(work.path,
                    fileIsNewer ? Fingerprint() : fingerprintOfFile(work.path).value_or(Fingerprint()));
        if (fileIsNewer) {
            tab->notices().post(
                {Notice::Topic::Disk, Notice::Tone::Warning,
                 tr("The file on disk is newer than this restored copy. Save As keeps both.")});
        }
    }
    tab->document().history().resetClean();
    adopt(std::move(tab));
    recovery_.discard(work);
}

bool FileCommands::save(MapTab& tab) {
    if (tab.document().path().isEmpty()) {
        return saveAs(tab);
    }
    if (tab.wouldOverwriteOthers() &&
        tell(&workspace_, QMessageBox::Warning, tr("Save Map"),
             tr("Another program has changed %1. Save over its changes?").arg(tab.document().title()),
             QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save) {
        tab.lookAtDisk();
        return false;
    }
    return write(tab, tab.document().path());
}

bool FileCommands::saveAs(MapTab& tab) {
    // The map of a recording or a Unity export must not be offered that file's name.
    const bool isFromOtherFile =
        tab.document().path().isEmpty() && !tab.source().isEmpty() && !isSample(tab.source());
    const QString title =
        isFromOtherFile ? QFileInfo(tab.source()).baseName() + ".map.json" : tab.document().title();
    const QString path = askWhereToWrite(
        &workspace_, tr("Save Map"), workingFolder().filePath(title.contains('.') ? title : title + ".json"));
    return !path.isEmpty() && !refuseIfOpenElsewhere(tab, path, tr("Cannot Save the Map")) &&
           write(tab, path);
}

bool FileCommands::refuseIfOpenElsewhere(const MapTab& tab, const QString& path, const QString& title) {
    if (const MapTab* other = workspace_.tabOf(path); other && other != &tab) {
        tell(&workspace_, QMessageBox::Warning, title,
             tr("%1 is open in another tab. Close that tab first, or choose another name.")
                 .arg(QDir::toNativeSeparators(path)));
        return true;
    }
    return false;
}

bool FileCommands::write(MapTab& tab, const QString& path, bool replace) {
    if (const Result<void> saved = tab.saveAs(QString(path), replace); !saved) {
        const Error& error = saved.error();
        if (whatWouldBeLost(error) != nullptr) {
            return refuseOrAskToReplace(&workspace_, tr("Cannot Save the Map"), error) &&
                   write(tab, path, true);
        }
        tell(&workspace_, QMessageBox::Warning, tr("Cannot Save the Map"),
             error.cause.phrase.code == phrases::notSynced.code
                 ? toText(error)
                 : tr("%1\n\nThe file on disk is as it was, and your changes are still here.")
                       .arg(toText(error)));
        return false;
    }
    preferences_.addRecentFile(tab.document().path());
    emit announced(tr("Saved %1").arg(QDir::toNativeSeparators(tab.document().path())));
    emit filesChanged();
    return true;
}

bool FileCommands::mayClose(MapTab& tab) {
    if (!tab.document().isModified()) {
        return true;
    }
    workspace_.bringForward(&tab);
    const auto answer = tell(&workspace_, QMessageBox::Question, tr("Unsaved Changes"),
                             tr("Save the changes to %1?").arg(tab.document().title()),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(tab));
}

void FileCommands::close(MapTab& tab) {
    commitTyping();
    if (mayClose(tab)) {
        workspace_.remove(&tab);
        emit filesChanged();
    }
}

} // namespace carom::editor
