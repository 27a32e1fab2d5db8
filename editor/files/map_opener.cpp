#include "editor/files/map_opener.h"

#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
#include "editor/base/text.h"

#include <QFileDialog>

namespace carom::editor {

void MapOpener::create(Viewpoint viewpoint) {
    context_.workspace.add(std::make_unique<MapTab>(newMap(viewpoint), tr("Untitled %1").arg(++untitled_),
                                                    context_.preferences));
}

void MapOpener::askAndOpen() {
    for (const QString& path :
         QFileDialog::getOpenFileNames(&context_.workspace, tr("Open Maps"), context_.dialogFolder().path(),
                                       tr("Maps, recordings and levels (%1);;All files (*)")
                                           .arg(QString::fromStdString(importerFilePatterns())))) {
        open(path);
    }
}

void MapOpener::open(const QString& path, std::function<void(MapTab&)> then) {
    enqueue({QFileInfo(path).absoluteFilePath(), std::move(then)});
}

void MapOpener::importLevel(const QString& path) {
    if (!path.isEmpty()) {
        enqueue({QFileInfo(path).absoluteFilePath(), {}, Mode::Import});
    }
}

void MapOpener::enqueue(Request request) {
    toOpen_.push_back(std::move(request));
    if (toOpen_.size() == 1) {
        openNext();
    }
}

void MapOpener::openNext() {
    while (!toOpen_.empty()) {
        const Request& request = toOpen_.front();
        if (request.mode == Mode::Import) {
            importer_.start(
                request.path, [this](const auto& outcome) { finishImport(outcome); },
                abandonOpening(tr("Cannot Import the Level")));
            return;
        }
        MapTab* tab = context_.workspace.tabOf(request.path);
        if (!tab) {
            context_.tasks.run(
                tr("Opening %1").arg(QFileInfo(request.path).fileName()),
                [this, path = request.path](const Progress& progress) -> Continuation {
                    return [this, file = openMapFile(path, progress)] { finishOpening(file); };
                },
                abandonOpening(tr("Cannot Open the Map")));
            return;
        }
        context_.workspace.bringForward(tab);
        if (request.then) {
            request.then(*tab);
        }
        toOpen_.pop_front();
    }
    emit context_.workspace.filesChanged();
}

void MapOpener::finishOpening(const Result<MapFile>& file) {
    const QString path = toOpen_.front().path;
    if (file) {
        auto tab =
            std::make_unique<MapTab>(file->loaded.map, QFileInfo(path).fileName(), context_.preferences);
        if (file->loaded.recording) {
            tab->replay(path, *file->loaded.recording);
        } else if (file->loaded.origin == MapOrigin::Unity || file->loaded.origin == MapOrigin::Extended) {
            tab->setSource(path);
        } else {
            tab->bindTo(path, file->fingerprint);
        }
        tab->server().checker.setFileProblems(file->loaded.fileProblems);
        context_.workspace.add(std::move(tab));
        for (const Message& note : file->loaded.notes) {
            emit context_.workspace.announced(toText(note));
        }
        if (!isSample(path)) {
            context_.preferences.addRecentFile(path);
        }
    } else if (file.error().cause.phrase.code == phrases::needsImport.code) {
        toOpen_.front().mode = Mode::Import;
    } else {
        failToOpen(file.error(), tr("Cannot Open the Map"));
    }
    openNext();
}

void MapOpener::finishImport(const Result<LevelImporter::Outcome>& outcome) {
    if (!outcome) {
        failToOpen(outcome.error(), tr("Cannot Import the Level"));
    } else if (*outcome == LevelImporter::Outcome::NeedsNoImport) {
        toOpen_.front().mode = Mode::Open;
    } else {
        toOpen_.pop_front();
    }
    openNext();
}

void MapOpener::failToOpen(const Error& error, const QString& title) {
    if (isCancellation(error)) {
        toOpen_.clear();
        emit context_.workspace.announced(tr("Opening was cancelled."));
        return;
    }
    context_.warn(title, toText(error));
    toOpen_.pop_front();
}

OutOfMemoryHandler MapOpener::abandonOpening(const QString& title) {
    return [this, title, path = toOpen_.front().path](Error error) {
        error.file = path.toStdString();
        // The queue is empty if memory ran out after the last request was done.
        if (!toOpen_.empty()) {
            failToOpen(error, title);
        }
        openNext();
    };
}

} // namespace carom::editor
