#pragma once

#include "editor/canvas/canvas.h"
#include "editor/document/disk_watcher.h"
#include "editor/server/server_side.h"
#include "editor/widgets/notice_bar.h"

namespace carom::editor {

/// One open map: its document, its run, its canvas, and its tie to a file.
class MapTab : public QWidget {
    Q_OBJECT

public:
    MapTab(Map map, const QString& title, const Preferences& preferences);

    Document& document() { return document_; }
    RunController& simulation() { return simulation_; }
    ExplanationModel& inquiry() { return inquiry_; }
    ServerSide& server() { return server_; }
    Canvas& canvas() { return canvas_; }
    NoticeBar& notices() { return notices_; }

    /// The file or sample that it came from or was last saved to; empty for a new map.
    const QString& source() const { return source_; }
    /// For a file that saving must not touch.
    void setSource(const QString& path) { source_ = path; }
    /// Ties the map to a file that holds this content.
    void bindTo(const QString& path, Fingerprint content);

    /// What a file that is made from this map needs to be checked against.
    Output outputTo(const QString& path, OutputKind kind) const;
    /// With `replace`, the user has agreed to lose what another file holds.
    Result<void> saveAs(const QString& path, bool replace = false);
    /// Reads the file, to tell whether saving would undo a change that the user has not chosen to lose.
    bool wouldOverwriteOthers() const;
    /// Reloads or asks, if the file has changed.
    void lookAtDisk() { disk_.look(); }

    /// It goes with the map's file, so it outlasts a restart but not Save As. Empty if there was none.
    QString lastExport() const;
    void setLastExport(const QString& path);

    /// Makes every run of this tab begin as the recording, and starts one. Saving never touches its file.
    void replay(const QString& path, Recording recording);
    bool isReplayOf(const QString& path) const {
        return !recording_.prints.empty() && document_.path().isEmpty() && isSameFile(source_, path);
    }
    /// Starts the run if there is none.
    RunController& run();
    /// Plays from frame 0 with no input or nudges from before.
    void restart();

private:
    void offerReload(const MapFile& file);
    void reload(const MapFile& file);
    void warnOfImage(const Error& error);

    Document document_;
    RunController simulation_;
    ExplanationModel inquiry_{document_, simulation_};
    ServerSide server_{document_};
    Canvas canvas_;
    NoticeBar notices_;
    DiskWatcher disk_;
    QString source_;
    /// What the file held when it was last loaded or saved, or the user chose to keep their own map.
    Fingerprint seenOnDisk_{};
    /// Only while the map has no file to remember it by.
    QString exportOfUnsaved_;
    Recording recording_;
    /// The image that a notice is about; empty if there is none.
    std::string undrawnImage_;
};

} // namespace carom::editor
