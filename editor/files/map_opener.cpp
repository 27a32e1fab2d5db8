#include "editor/files/map_opener.h"

#include "core/capture/frame_map.h"
#include "core/capture/playback/capture_view.h"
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
                                       tr("Maps, recordings, captures and levels (%1 *.jsonl);;All files (*)")
                                           .arg(QString::fromStdString(importerFilePatterns())))) {
        open(path);
    }
}

void MapOpener::open(const QString& path, std::function<void(MapTab&)> then) {
    enqueue({QFileInfo(path).absoluteFilePath(), std::move(then)});
}

void MapOpener::openCapture(const QString& path, const CaptureChoices& choices,
                            std::function<void(MapTab&)> then) {
    enqueue({QFileInfo(path).absoluteFilePath(), std::move(then), Mode::Capture, choices});
}

void MapOpener::askAndOpenCapture(const CaptureChoices& choices) {
    const QString path = QFileDialog::getOpenFileName(
        &context_.workspace, choices.follows ? tr("Follow a Capture") : tr("Open a Capture"),
        context_.dialogFolder().path(), tr("Captures (*.jsonl *.json *.log *.txt);;All files (*)"));
    if (!path.isEmpty()) {
        openCapture(path, choices);
    }
}

void MapOpener::makeMapOfFrame(MapTab& tab) {
    const Frame& frame = *tab.runController().frame();
    const QString title = tr("%1, frame %2")
                              .arg(QFileInfo(tab.source()).completeBaseName(),
                                   QString::number(frame.numberOf(frame.state.frame)));
    const QString failure = tr("Cannot Make the Map");
    context_.tasks.run(
        tr("Making a map"),
        [this, title, failure, view = frame.capture,
         index = static_cast<FrameIndex>(frame.state.frame)](const Progress& progress) -> Continuation {
            Result<Map> map = mapOfFrame(view->capture, index, view->under.get());
            return [this, title, failure, map = std::move(map), isWanted = progress.reach(1)] {
                if (!map) {
                    context_.warn(failure, toText(map.error()));
                } else if (isWanted) {
                    context_.workspace.add(std::make_unique<MapTab>(*map, title, context_.preferences));
                }
            };
        },
        context_.warningHandler(failure));
    tab.runController().pause();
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
        Request& request = toOpen_.front();
        if (request.mode == Mode::Import) {
            importer_.start(
                request.path, [this](const auto& outcome) { finishImport(outcome); },
                abandonOpening(tr("Cannot Import the Level")));
            return;
        }
        MapTab* tab = context_.workspace.tabOf(request.path);
        // The game may have written the capture again since it was read.
        if (tab && request.mode == Mode::Open && tab->document().isCapture() &&
            !tab->captureFeed().choices().follows) {
            request.mode = Mode::Capture;
            request.capture = tab->captureFeed().choices();
        }
        if (request.mode == Mode::Capture) {
            startCapture();
            return;
        }
        if (!tab) {
            context_.tasks.run(
                tr("Opening %1").arg(QFileInfo(request.path).fileName()),
                [this, path = request.path](const Progress& progress) -> Continuation {
                    if (isCaptureFile(path)) {
                        return [this] { startCapture(); };
                    }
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

void MapOpener::startCapture() {
    const Request& request = toOpen_.front();
    context_.tasks.run(
        tr("Opening %1").arg(QFileInfo(request.path).fileName()),
        [this, path = request.path, choices = request.capture](const Progress& progress) -> Continuation {
            return [this, capture = readCapture(path, choices, progress)] { finishCapture(capture); };
        },
        abandonOpening(tr("Cannot Open the Capture")));
}

void MapOpener::finishCapture(const Result<ReadCapture>& capture) {
    if (!capture) {
        failToOpen(capture.error(), tr("Cannot Open the Capture"));
        openNext();
        return;
    }
    const Request request = toOpen_.front();
    auto tab = std::make_unique<MapTab>(Map(), QFileInfo(request.path).fileName(), context_.preferences);
    MapTab& added = *tab;
    added.showCapture(request.path, *capture);
    MapTab* old = context_.workspace.tabOf(request.path);
    context_.workspace.add(std::move(tab));
    if (old && old->document().isCapture()) {
        context_.workspace.remove(old);
    }
    if (!isSample(request.path)) {
        context_.preferences.addRecentFile(request.path);
    }
    if (request.then) {
        request.then(added);
    }
    toOpen_.pop_front();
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
