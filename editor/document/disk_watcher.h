#pragma once

#include "editor/document/file_stamp.h"
#include "editor/document/map_file.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace carom::editor {

/// Notices when another program changes a map's file, also by replacing the file or its folder.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();

    /// Call it after each load and save, with what the file then held.
    void watch(const QString& path, Fingerprint content);
    /// Reports nothing until resume(), so that a save is not taken for another program's change.
    void pause() { isPaused_ = true; }
    /// Reports any change that it missed. `written` is the stamp that the save left, if it wrote the file.
    void resume(const std::optional<FileStamp>& written = {});

signals:
    void replaced(const carom::editor::MapFile& file);
    void becameUnreadable(const carom::Error& error);

private:
    void subscribe();
    void check();

    QString path_;
    /// Empty while the file is unreadable.
    std::optional<Fingerprint> content_;
    std::optional<FileStamp> stamp_;
    /// Counts reads, so that the result of an outdated one is ignored.
    int readCount_ = 0;
    bool isPaused_ = false;
    QFileSystemWatcher watcher_;
    QTimer debounce_;
};

} // namespace carom::editor
