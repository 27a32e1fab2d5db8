#include "editor/run/capture_feed.h"

#include "core/capture/capture_reader.h"
#include "core/capture/playback/capture_playback.h"
#include "core/io/files.h"
#include "editor/base/background.h"
#include "editor/base/growing_file.h"
#include "editor/base/text.h"
#include "editor/document/map_file.h"

namespace carom::editor {
namespace {

// clang-format off
constexpr Phrase fileIsNoCapture{"not-a-capture", CAROM_TEXT("core", "The file holds no frame of a capture.")};
// clang-format on

/// Small enough that reading it does not hold up a seek.
constexpr qint64 capturePieceBytes = 512 << 10;

std::string_view viewOfBytes(const QByteArray& bytes) {
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

} // namespace

bool isCaptureFile(const QString& path) {
    return looksLikeCapture(viewOfBytes(GrowingFile(path).read(64 << 10).bytes));
}

Result<ReadCapture> readCapture(const QString& path, CaptureChoices choices, const Progress& progress) {
    if (!choices.map && !choices.mapPath.isEmpty()) {
        Result<MapFile> file = openMapFile(choices.mapPath, progress);
        if (!file) {
            return tl::unexpected(file.error());
        }
        choices.map = std::make_shared<const Map>(std::move(file->loaded.map));
    }
    ReadCapture read{choices, std::make_shared<CapturePlayback>(choices.map),
                     std::make_shared<GrowingFile>(path)};
    const Capture* capture = &read.playback->capture();
    bool endsLine = true;
    for (bool hasMore = true; hasMore && !capture->refusal;) {
        const GrowingFile::Piece piece = read.file->read(8 * capturePieceBytes);
        if (piece.state != GrowingFile::State::Readable && !choices.follows) {
            // This gives the same words as for any other file.
            return readFile(toPath(path)).and_then([&](const std::string& /*bytes*/) {
                return inFile<ReadCapture>(toPath(path), failure(fileIsNoCapture));
            });
        }
        if (piece.startsAgain) {
            read.playback->startAgain();
            capture = &read.playback->capture();
        }
        read.playback->read(viewOfBytes(piece.bytes));
        endsLine = piece.bytes.isEmpty() || piece.bytes.endsWith('\n');
        hasMore = piece.bytes.size() == 8 * capturePieceBytes;
        if (!progress.reach(read.file->shareRead())) {
            return failure(phrases::cancelled);
        }
    }
    if (choices.follows) {
        return read;
    }
    read.playback->finish();
    if (!endsLine) {
        // If it is followed later, that line may have grown.
        read.file->rewind();
    }
    if (capture->frames.empty() && (capture->refusal || !isCaptureFile(path))) {
        return inFile<ReadCapture>(toPath(path), capture->refusal ? tl::unexpected(*capture->refusal)
                                                                  : failure(fileIsNoCapture));
    }
    return read;
}

CaptureFeed::CaptureFeed(Document& document, RunController& runController)
    : document_(document), runController_(runController) {
    // Poll, because a capture is often on a network drive or a shared folder, which reports no changes.
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &CaptureFeed::poll);
    connect(&runController, &RunController::frameChanged, this, [this] {
        if (const Frame* frame = runController_.frame(); frame && frame->capture) {
            document_.showCaptured(*frame->map, frame->capture->units);
        }
    });
}

void CaptureFeed::open(const ReadCapture& capture) {
    choices_ = capture.choices;
    file_ = capture.file;
    document_.showCaptured({}, unitsOf(capture.playback->capture(), choices_.map.get()));
    runController_.show(capture.playback);
    if (choices_.follows) {
        goLive();
    }
}

void CaptureFeed::setFollowing(bool follows) {
    choices_.follows = follows;
    follows ? timer_.start(0) : timer_.stop();
    runController_.setGrowing(follows);
    if (!follows && !std::exchange(trouble_, {}).isEmpty()) {
        emit troubleChanged();
    }
}

void CaptureFeed::goLive() {
    setFollowing(true);
    runController_.goLive();
}

void CaptureFeed::poll() {
    using namespace std::chrono_literals;
    if (isReading_ || !choices_.follows || !runController_.isActive()) {
        return;
    }
    if (*isHanding_) {
        timer_.start(2ms);
        return;
    }
    isReading_ = true;
    runInBackground(
        this,
        [this, file = file_]() -> Continuation {
            return [this, piece = file->read(capturePieceBytes)] {
                isReading_ = false;
                if (piece.startsAgain || !piece.bytes.isEmpty()) {
                    hand(piece.bytes, piece.startsAgain);
                }
                const std::array troubles{QString(),
                                          tr("The file does not exist. Waiting for the game to write it."),
                                          tr("The file cannot be read: %1.").arg(piece.reason)};
                const QString& trouble = troubles.at(static_cast<std::size_t>(piece.state));
                if (choices_.follows && std::exchange(trouble_, trouble) != trouble) {
                    emit troubleChanged();
                }
                const auto interval = sinceGrowth_.isValid() && !sinceGrowth_.hasExpired(2000) ? 16ms : 200ms;
                timer_.start(piece.hasMore ? 0ms : interval);
            };
        },
        [this](const Error& error) {
            isReading_ = false;
            file_->rewind();
            setFollowing(false);
            emit document_.stopped(tr("%1 The file is no longer followed.").arg(toText(error)));
        });
}

void CaptureFeed::hand(const QByteArray& bytes, bool startsAgain) {
    sinceGrowth_.start();
    *isHanding_ = true;
    if (startsAgain && choices_.follows) {
        // The frame that the user was looking at is gone.
        runController_.goLive();
    }
    runController_.tell<CapturePlayback>(
        [bytes, startsAgain, isHanding = isHanding_](CapturePlayback& playback) {
            if (startsAgain) {
                playback.startAgain();
            }
            playback.read(viewOfBytes(bytes));
            *isHanding = false;
        });
}

} // namespace carom::editor
