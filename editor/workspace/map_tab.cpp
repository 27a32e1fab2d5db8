#include "editor/workspace/map_tab.h"

#include "core/capture/playback/capture_view.h"
#include "core/capture/playback/cast.h"
#include "core/formats/named_files.h"
#include "core/map/compile/compile.h"
#include "core/map/compile/compile_game.h"
#include "editor/base/text.h"

#include <QVBoxLayout>

namespace carom::editor {

MapTab::MapTab(Map map, const QString& title, const Preferences& preferences)
    : document_(std::move(map), title),
      canvas_(document_, runController_, explanationModel_, server_, preferences) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&notices_);
    column->addWidget(&canvas_, 1);
    setFocusProxy(&canvas_);

    connect(&document_, &Document::changed, this, [this](const Patch& patch) {
        if (document_.isCapture()) {
            return;
        }
        if (runController_.isActive()) {
            affectsRun(patch) ? runController_.changeMap(document_.map())
                              : runController_.relabel(document_.map());
        }
        // Dismissing a notice resizes the canvas, which would shift the map during a drag.
        if (!document_.inGesture()) {
            notices_.dismiss(Notice::Topic::Fix);
            notices_.dismiss(Notice::Topic::Memory);
            if (!undrawnImage_.empty() && !imagesOf(document_.map()).contains(undrawnImage_)) {
                undrawnImage_.clear();
                notices_.dismiss(Notice::Topic::Image);
            }
        }
    });
    connect(&document_, &Document::stopped, this, [this](const QString& reason) {
        notices_.post({Notice::Topic::Memory, Notice::Tone::Error, reason});
    });
    connect(&runController_, &RunController::failed, this, [this](const Error& error) {
        emit document_.stopped(tr("%1 The run was stopped, and the map is as it was.").arg(toText(error)));
    });
    connect(&canvas_, &Canvas::imageFailed, this, [this](const Error& error) {
        // Deferred, since this is emitted while the canvas paints.
        QTimer::singleShot(0, this, [this, error] { warnOfImage(error); });
    });
    connect(&server_.checker, &Checker::fixed, this, [this, &preferences](std::span<const Message> notes) {
        // Another tab may be the current one by now.
        const Units units = unitsToShow(document_.map().settings, preferences.options());
        notices_.post({Notice::Topic::Fix, Notice::Tone::Warning, toLines(notes, units).join('\n')});
    });
    const auto passOptions = [this, &preferences] {
        const Options& options = preferences.options();
        runController_.setOptions({static_cast<std::size_t>(options.historyMebibytes) << 20U, options.trails,
                                   preferences.isShown(contactLogSetting)});
    };
    passOptions();
    connect(&preferences, &Preferences::optionsChanged, this, passOptions);
    connect(&runController_, &RunController::halted, this, [this](Halt why) {
        if (why == Halt::NoContactFound) {
            emit document_.refused(tr("No contact was found in that direction."));
        } else if (why == Halt::HistoryFull) {
            emit document_.refused(
                tr("The history is full. Raise its budget in the Simulation menu, or start again."));
        }
    });
    connect(&disk_, &DiskWatcher::replaced, this, &MapTab::offerReload);
    connect(&disk_, &DiskWatcher::becameUnreadable, this, [this](const Error& error) {
        notices_.post({Notice::Topic::Disk, Notice::Tone::Warning,
                       tr("The file changed on disk and cannot be opened, so the map stays as it is.\n%1")
                           .arg(toText(error))});
    });
}

void MapTab::bindTo(const QString& path, Fingerprint content) {
    source_ = path;
    if (!isSample(path)) {
        seenOnDisk_ = content;
        disk_.watch(path, content);
        document_.setPath(path);
    }
}

Output MapTab::outputTo(const QString& path, OutputKind kind) const {
    return {.path = toPath(path),
            .kind = kind,
            .mapFile = toPath(source_),
            .isUpdate = kind == OutputKind::Map && isSameFile(document_.path(), path)};
}

Result<void> MapTab::saveAs(const QString& path, bool replace) {
    document_.cancelGesture();
    Output output = outputTo(path, OutputKind::Map);
    output.replace = replace;
    return saveMapFile(output, document_.map()).map([&](Fingerprint content) {
        if (!isSameFile(document_.path(), path)) {
            Preferences::setLastExport(path, std::exchange(exportOfUnsaved_, {}));
        }
        bindTo(path, content);
        document_.history().setClean();
        notices_.dismiss(Notice::Topic::Disk);
        server_.checker.setFileProblems({});
    });
}

bool MapTab::wouldOverwriteOthers() const {
    return fingerprintOfFile(document_.path()).value_or(seenOnDisk_) != seenOnDisk_;
}

QString MapTab::lastExport() const {
    return document_.path().isEmpty() ? exportOfUnsaved_ : Preferences::lastExport(document_.path());
}

void MapTab::setLastExport(const QString& path) {
    if (document_.path().isEmpty()) {
        exportOfUnsaved_ = path;
    } else {
        Preferences::setLastExport(document_.path(), path);
    }
}

void MapTab::replay(const QString& path, Recording recording) {
    source_ = path;
    recording_ = std::move(recording);
    if (const auto note = recording_.versionNote()) {
        notices_.post({Notice::Topic::Disk, Notice::Tone::Warning, toText(*note)});
    }
    ensureRun();
}

void MapTab::showCapture(const QString& path, const ReadCapture& capture) {
    source_ = path;
    connect(&runController_, &RunController::frameChanged, this, &MapTab::warnOfCapture);
    connect(&captureFeed_, &CaptureFeed::troubleChanged, this, &MapTab::warnOfCapture);
    connect(&runController_, &RunController::frameChanged, this, &MapTab::aimAtCapture);
    captureFeed_.open(capture);
}

void MapTab::showInCapture(std::int64_t frame, const std::vector<Party>& parties) {
    runController_.goTo(frame);
    explanationModel_.choose(parties);
    soughtInCapture_ = parties.front();
}

void MapTab::aimAtCapture() {
    const Frame* frame = runController_.frame();
    if (frame == nullptr) {
        return;
    }
    if (!hasFittedCapture_ && !frame->map->objects.empty()) {
        hasFittedCapture_ = !frame->capture->capture.frames.empty();
        if (canvas_.isFitted()) {
            canvas_.fitMap();
        }
    }
    if (!soughtInCapture_ || runController_.isBehind()) {
        return;
    }
    const Party sought = *std::exchange(soughtInCapture_, std::nullopt);
    const auto* id = std::get_if<ObjectId>(&sought);
    const IndexedObject* entry = id ? document_.index().find(keyOfCaptured(*id)) : nullptr;
    if (entry == nullptr) {
        canvas_.reveal(document_.selectionBounds());
        return;
    }
    // Logical pixels: an object that shows smaller than this is zoomed in on.
    constexpr double leastPixels = 12;
    const Camera& camera = canvas_.camera();
    const double size = std::max(entry->extent.size().x, entry->extent.size().z);
    const double move = length(entry->object->velocity) / frame->capture->capture.tickRate;
    const double room = std::min(camera.size().width(), camera.size().height()) / (3 * (size + move));
    const double scale = std::min(std::max(camera.scale(), leastPixels / size), room);
    if (scale != camera.scale() || !camera.visibleArea().contains(entry->extent.grown(move))) {
        canvas_.lookAt(entry->extent.centre(), scale);
    }
}

void MapTab::warnOfCapture() {
    QStringList lines{captureFeed_.trouble()};
    if (const Frame* frame = runController_.frame()) {
        const Capture& capture = frame->capture->capture;
        if (!capture.errors.empty()) {
            lines.append(tr("A bad frame was left out, and Findings lists any others. %1")
                             .arg(toText(capture.errors[0])));
        }
        if (capture.refusal) {
            lines.append(toText(*capture.refusal));
        }
    }
    lines.removeAll(QString());
    if (const QString text = lines.join('\n'); std::exchange(captureWarning_, text) != text) {
        text.isEmpty() ? notices_.dismiss(Notice::Topic::Capture)
                       : notices_.post({Notice::Topic::Capture, Notice::Tone::Warning, text});
    }
}

RunController& MapTab::ensureRun() {
    if (!runController_.isActive() && !document_.isCapture()) {
        document_.cancelGesture();
        runController_.start(document_.map(), recording_.script, recording_.hashes());
        canvas_.setFocus();
    }
    return runController_;
}

void MapTab::restart() {
    if (document_.isCapture()) {
        runController_.goTo(0);
        runController_.play();
        return;
    }
    document_.cancelGesture();
    document_.select({});
    // Fit the map, because the run's panels are about to shrink the canvas.
    const Map& map = document_.map();
    if (!runController_.isActive() &&
        (isPlayable(map) || canvas_.camera().visibleArea().contains(map.extent()))) {
        canvas_.fitMap();
    }
    emit canvas_.toolRequested(ToolId::Select);
    runController_.start(document_.map());
    runController_.play();
    canvas_.setFocus();
}

void MapTab::offerReload(const MapFile& file) {
    if (!document_.isModified() && !document_.inGesture()) {
        reload(file);
        return;
    }
    // No state in the undo history matches the file any more.
    document_.history().resetClean();
    notices_.post(
        {Notice::Topic::Disk,
         Notice::Tone::Warning,
         tr("Another program changed this file, and you have unsaved changes. Reloading can be undone."),
         {{tr("Reload"), [this, file] { reload(file); }},
          {tr("Keep Mine"), [this, content = file.fingerprint] {
               seenOnDisk_ = content;
               notices_.dismiss(Notice::Topic::Disk);
           }}}});
}

void MapTab::reload(const MapFile& file) {
    seenOnDisk_ = file.fingerprint;
    document_.edit(tr("Reload"), [&](const Map& map) { return patchBetween(map, file.loaded.map); });
    // Loading assigns new keys, so the selected keys may now mean other objects.
    document_.select({});
    document_.history().setClean();
    server_.checker.setFileProblems(file.loaded.fileProblems);
    notices_.dismiss(Notice::Topic::Disk);
}

void MapTab::warnOfImage(const Error& error) {
    undrawnImage_ = error.file;
    notices_.post(
        {Notice::Topic::Image, Notice::Tone::Warning, tr("An image is not drawn. %1").arg(toText(error))});
}

} // namespace carom::editor
