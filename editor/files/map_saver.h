#pragma once

#include "editor/files/file_context.h"
#include "editor/files/map_snapshot.h"
#include "editor/files/overwrite.h"

#include <QObject>

#include <map>

namespace carom::editor {

/// Saves maps in the background, and offers to save a changed one before it is closed. A save writes the map
/// as it was when the user asked, and a map has one save under way at a time.
class MapSaver : public QObject {
    Q_OBJECT

public:
    explicit MapSaver(const FileContext& context);

    void save(MapTab& tab);
    void saveAs(MapTab& tab);
    /// Waits for the map's saves. Returns false if the user cancels, or the save that they chose fails.
    bool confirmClose(MapTab& tab);
    void close(MapTab& tab);

signals:
    /// With `isClosing`, the tab will be gone before any work in the background ends.
    void saved(carom::editor::MapTab& tab, const carom::editor::SnapshotPtr& snapshot, bool isClosing);

private:
    struct Save {
        QString path;
        /// ByRule unless it is a Save As.
        Overwrite overwrite = Overwrite::ByRule;
        /// It fails if another program has changed the file.
        bool sparesOthers = false;
        /// The map has another file so far.
        bool isCopy = false;
        SnapshotPtr snapshot = {};
        /// The last one that the user asked to save while this was under way, or null.
        SnapshotPtr next = {};
    };
    struct Written {
        Fingerprint content{};
        FileStamp stamp;
    };

    void request(MapTab& tab, Save job);
    void start(MapTab& tab, const Save& job);
    void finish(MapTab& tab, const Save& job, const Written& written);
    void fail(MapTab& tab, Save job, const Error& error);
    /// Tells the user. Returns true if they agree to write all the same, and then changes `job` to do so.
    bool askToRetry(MapTab& tab, Save& job, const Error& error) const;
    void waitForSavesOf(const MapTab& tab) const;

    FileContext context_;
    std::map<const MapTab*, Save> underWay_;
    const MapTab* closing_ = nullptr;
};

} // namespace carom::editor
