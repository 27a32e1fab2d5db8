#pragma once

#include "core/base/progress.h"
#include "editor/document/document.h"
#include "editor/run/run_controller.h"

#include <atomic>

namespace carom {
class CapturePlayback;
}

namespace carom::editor {

class GrowingFile;

/// How to show a capture.
struct CaptureChoices {
    /// Goes on reading as the file grows.
    bool follows = false;
    /// The file of the map to show it over; empty if there is none, or if that map has no file.
    QString mapPath = {};
    /// That map, if it is open already.
    std::shared_ptr<const Map> map = {};
};

/// A capture, read and diagnosed as far as its file went.
struct ReadCapture {
    CaptureChoices choices;
    std::shared_ptr<CapturePlayback> playback;
    std::shared_ptr<GrowingFile> file;
};

/// Whether the file's first lines are those of a capture.
bool isCaptureFile(const QString& path);
/// For another thread. A file that is to be followed need not exist yet.
Result<ReadCapture> readCapture(const QString& path, CaptureChoices choices, const Progress& progress);

/// Feeds a capture's file to a run, and the run's frames to a document. It is idle in the tab of a map.
class CaptureFeed : public QObject {
    Q_OBJECT

public:
    CaptureFeed(Document& document, RunController& runController);

    void open(const ReadCapture& capture);
    const CaptureChoices& choices() const { return choices_; }

    void setFollowing(bool follows);
    /// Follows the file if it does not yet, and shows the newest frame.
    void goLive();
    /// Why the followed file cannot be read at the moment; empty if it can.
    const QString& trouble() const { return trouble_; }

signals:
    void troubleChanged();

private:
    void poll();
    void hand(const QByteArray& bytes, bool startsAgain);

    Document& document_;
    RunController& runController_;
    CaptureChoices choices_;
    /// Only one piece of background work uses it at a time.
    std::shared_ptr<GrowingFile> file_;
    QTimer timer_;
    QElapsedTimer sinceGrowth_;
    bool isReading_ = false;
    /// The run has yet to take in the last bytes, so more would only pile up.
    std::shared_ptr<std::atomic<bool>> isHanding_ = std::make_shared<std::atomic<bool>>(false);
    QString trouble_;
};

} // namespace carom::editor
