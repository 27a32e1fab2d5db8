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
    /// Checks the file now, in case the system did not report a change.
    void check();

signals:
    void replaced(const carom::editor::MapFile& file);
    void becameUnreadable(const carom::Error& error);

private:
    void subscribe();

    QString path_;
    /// Empty while the file is unreadable.
    std::optional<Fingerprint> content_;
    std::optional<FileStamp> stamp_;
    /// Counts reads, so that the result of an outdated one is ignored.
    int readCount_ = 0;
    QFileSystemWatcher watcher_;
    QTimer debounce_;
};

} // namespace carom::editor
