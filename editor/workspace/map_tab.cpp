#include "editor/workspace/map_tab.h"

#include "core/capture/playback/capture_view.h"
#include "core/capture/playback/captured_explanation.h"
#include "core/capture/playback/cast.h"
#include "core/formats/named_files.h"
#include "core/io/files.h"
#include "core/map/compile/compile.h"
#include "core/map/edit/standing_place.h"
#include "editor/base/text.h"
#include "editor/canvas/view/follower.h"
#include "editor/workspace/conflict_notice.h"
#include "editor/workspace/gravity_offer.h"
#include "editor/workspace/source_notices.h"

#include <QVBoxLayout>

namespace carom::editor {
namespace {

/// The selected character, or else the first. Null if there is none.
const MapObject* characterToPlay(const Document& document) {
    const MapObject* first = nullptr;
    for (const IndexedObject& entry : document.index().entries()) {
        if (entry.body && entry.object->controller.kind != ControllerKind::None) {
            if (entry.selected) {
                return entry.object;
            }
            first = first ? first : entry.object;
        }
    }
    return first;
}

} // namespace

MapTab::MapTab(Map map, const QString& title, const Preferences& preferences)
    : document_(std::move(map), title),
      canvas_(document_, runController_, explanationModel_, server_, comparison_, preferences) {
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
    offerPlatformersOnGravity(document_, notices_);
    tellOfConflicts(document_, notices_);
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
    followSourceWithNotices(*this);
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

void MapTab::savedTo(const QString& path, Fingerprint content, Revision revision) {
    if (!isSameFile(document_.path(), path)) {
        Preferences::setLastExport(path, std::exchange(exportOfUnsaved_, {}));
    }
    bindTo(path, content);
    document_.setSaved(revision);
    notices_.dismiss(Notice::Topic::Disk);
    server_.checker.setFileProblems({});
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

void MapTab::compareWith(const QString& path, const MapFile& file) {
    comparison_.start(path, file);
    emit comparisonStarted();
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
    connect(&runController_, &RunController::frameChanged, this, &MapTab::fitCaptureOnce);
    connect(&explanationModel_, &ExplanationModel::arrivedAt, this, &MapTab::zoomToFinding);
    captureFeed_.open(capture);
}

void MapTab::showInCapture(std::int64_t frame, const std::vector<Party>& parties) {
    explanationModel_.pickContactIn(frame, std::nullopt);
    explanationModel_.choose(parties);
}

void MapTab::fitCaptureOnce() {
    const Frame* frame = runController_.frame();
    if (frame != nullptr && !hasFittedCapture_ && !frame->map->objects.empty()) {
        hasFittedCapture_ = !frame->capture->capture.frames.empty();
        if (canvas_.isFitted()) {
            canvas_.fitMap();
        }
    }
}

void MapTab::zoomToFinding(Vec2 place) {
    const Frame& frame = *runController_.frame();
    const std::vector<Party> chosen = explanationModel_.chosenParties();
    const std::vector<const ShownFinding*> findings = findingsIn(frame, chosen);
    const auto* id = chosen.empty() || findings.empty()
                         ? nullptr
                         : std::get_if<ObjectId>(&findings.front()->parties.front());
    const IndexedObject* entry = id ? document_.index().find(keyOfCaptured(*id)) : nullptr;
    if (entry == nullptr) {
        return;
    }
    // Logical pixels: an object that shows smaller than this is zoomed in on.
    constexpr double leastPixels = 12;
    const Camera& camera = canvas_.camera();
    const double size = std::max(entry->extent.size().x, entry->extent.size().z);
    const double move = length(entry->object->velocity) / frame.capture->capture.tickRate;
    const double room = std::min(camera.size().width(), camera.size().height()) / (3 * (size + move));
    const double scale = std::min(std::max(camera.scale(), leastPixels / size), room);
    if (scale != camera.scale()) {
        // Looking elsewhere would let go of what the camera follows.
        canvas_.lookAt(canvas_.follower().subject() ? camera.centre() : place, scale);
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
    } else {
        play({});
    }
}

void MapTab::playFrom(Vec2 place) {
    document_.cancelGesture();
    const Map& map = document_.map();
    const MapObject* character = characterToPlay(document_);
    if (!character) {
        emit document_.refused(tr("The map has no character to play. Press K and click to place one."));
        return;
    }
    const Aabb figure = character->extent().moved(-character->position);
    const Vec2 wanted = roundEdited(place - figure.centre());
    const std::optional<Vec2> position =
        nearestStandingPlace(map, {wanted.x, map.settings.startPoint.y, wanted.z}, figure);
    if (!position) {
        emit document_.refused(tr("There is no room for the character there."));
        return;
    }
    lastPlayedFrom_ = place;
    canvas_.follower().chooseForRun(character->id);
    play({.input = {}, .nudges = {{0, character->id, *position, {}}}});
}

void MapTab::play(const Script& script) {
    document_.cancelGesture();
    explanationModel_.restoreSelection();
    emit canvas_.toolRequested(ToolId::Select);
    canvas_.follower().beginRun();
    runController_.start(document_.map(), script);
    runController_.play();
    canvas_.setFocus();
}

void MapTab::offerReload(const MapFile& file) {
    if (!document_.isModified() && !document_.inGesture()) {
        reload(file);
        return;
    }
    // No state in the undo history matches the file any more.
    document_.setSaved(std::nullopt);
    notices_.post(
        {Notice::Topic::Disk,
         Notice::Tone::Warning,
         tr("Another program changed this file, and you have unsaved changes. Reloading can be undone."),
         {{tr("Compare"), [this, file] { compareWith(document_.path(), file); }},
          {tr("Reload"), [this, file] { reload(file); }},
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
    document_.setSaved(document_.revision());
    server_.checker.setFileProblems(file.loaded.fileProblems);
    notices_.dismiss(Notice::Topic::Disk);
}

void MapTab::warnOfImage(const Error& error) {
    undrawnImage_ = error.file;
    notices_.post(
        {Notice::Topic::Image, Notice::Tone::Warning, tr("An image is not drawn. %1").arg(toText(error))});
}

} // namespace carom::editor
