#pragma once

#include "editor/canvas/canvas.h"
#include "editor/compare/comparison.h"
#include "editor/document/disk_watcher.h"
#include "editor/run/capture_feed.h"
#include "editor/server/server_side.h"
#include "editor/widgets/notice_bar.h"

namespace carom::editor {

/// One open map: its document, its run, its canvas, and its tie to a file. Or an open capture, whose document
/// is the frame on show.
class MapTab : public QWidget {
    Q_OBJECT

public:
    MapTab(Map map, const QString& title, const Preferences& preferences);

    Document& document() { return document_; }
    RunController& runController() { return runController_; }
    CaptureFeed& captureFeed() { return captureFeed_; }
    ExplanationModel& explanationModel() { return explanationModel_; }
    ServerSide& server() { return server_; }
    Comparison& comparison() { return comparison_; }
    Canvas& canvas() { return canvas_; }
    NoticeBar& notices() { return notices_; }

    /// The file or sample that it came from or was last saved to; empty for a new map.
    const QString& source() const { return source_; }
    /// Records where the map came from, without making that file the target of Save.
    void setSource(const QString& path) { source_ = path; }
    /// Ties the map to a file that holds this content.
    void bindTo(const QString& path, Fingerprint content);

    /// Describes a file to be written from this map, for the overwrite check.
    Output outputTo(const QString& path, OutputKind kind) const;
    /// What the file held when it was last loaded or saved, or the user chose to keep their own map.
    Fingerprint seenOnDisk() const { return seenOnDisk_; }
    DiskWatcher& diskWatcher() { return disk_; }
    /// Call it when one state of the map has been written to a file, which is the map's own from then on.
    void savedTo(const QString& path, Fingerprint content, Revision revision);

    /// Where this user last exported the map to, or empty. It is stored in the preferences by the map's path,
    /// so unlike the place in the map's settings, no one else can have set it.
    QString lastExport() const;
    void setLastExport(const QString& path);

    /// Shows the changes from a file to this map.
    void compareWith(const QString& path, const MapFile& file);

    /// Starts a run that replays the recording, as later runs of this tab will too. Save never writes to
    /// `path`.
    void replay(const QString& path, Recording recording);
    bool isReplayOf(const QString& path) const {
        return !recording_.prints.empty() && document_.path().isEmpty() && isSameFile(source_, path);
    }
    /// Makes this new tab show a capture.
    void showCapture(const QString& path, const ReadCapture& capture);
    /// Goes to a frame of the capture, selects the parties, and brings them into view.
    void showInCapture(std::int64_t frame, const std::vector<Party>& parties);
    /// Starts the run if there is none.
    RunController& ensureRun();
    /// Plays from frame 0 with no input or nudges from before.
    void restart();
    /// The same, but the selected character, or else the first, starts where it can stand nearest to a place.
    void playFrom(Vec2 place);
    /// The place that playFrom was last given.
    const std::optional<Vec2>& lastPlayedFrom() const { return lastPlayedFrom_; }

signals:
    void comparisonStarted();

private:
    void play(const Script& script);
    void offerReload(const MapFile& file);
    void reload(const MapFile& file);
    void warnOfImage(const Error& error);
    void warnOfCapture();
    void fitCaptureOnce();
    /// Makes a selected finding large enough to see. The follower brings its place into view.
    void zoomToFinding(Vec2 place);

    Document document_;
    RunController runController_;
    /// First, so that the document has each frame before anything else hears of it.
    CaptureFeed captureFeed_{document_, runController_};
    ExplanationModel explanationModel_{document_, runController_};
    ServerSide server_{document_};
    Comparison comparison_{document_};
    Canvas canvas_;
    NoticeBar notices_;
    DiskWatcher disk_;
    QString source_;
    Fingerprint seenOnDisk_{};
    /// The last export of a map that has no path to store it under yet.
    QString exportOfUnsaved_;
    Recording recording_;
    std::optional<Vec2> lastPlayedFrom_;
    /// The image that a notice is about; empty if there is none.
    std::string undrawnImage_;
    /// What the last notice about the capture said.
    QString captureWarning_;
    bool hasFittedCapture_ = false;
};

} // namespace carom::editor
