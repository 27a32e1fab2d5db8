#include "editor/document/disk_watcher.h"

#include "editor/base/background.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace carom::editor {

DiskWatcher::DiskWatcher() {
    // A writer needs a moment to finish.
    debounce_.setInterval(std::chrono::milliseconds(150));
    debounce_.setSingleShot(true);
    connect(&debounce_, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &debounce_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!debounce_.isActive()) {
            debounce_.start();
        }
    });
    // There is no notification on network drives, or when a higher folder moves, so also check on activation.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) {
            debounce_.start();
        }
    });
}

void DiskWatcher::watch(const QString& path, Fingerprint content) {
    path_ = path;
    content_ = content;
    stamp_ = stampOfFile(path);
    ++readCount_;
    subscribe();
}

void DiskWatcher::resume(const std::optional<FileStamp>& written) {
    isPaused_ = false;
    if (written) {
        stamp_ = written;
    }
    check();
}

void DiskWatcher::subscribe() {
    // A watch follows the old file through a rename, so it is renewed.
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    // Also watch the nearest existing folders, to notice when the file comes back or its folder is moved.
    QStringList paths;
    for (QString path = path_, below; path != below && paths.size() < 3;
         below = std::exchange(path, QFileInfo(path).absolutePath())) {
        if (QFileInfo::exists(path)) {
            paths.append(path);
        }
    }
    if (!paths.isEmpty()) {
        watcher_.addPaths(paths);
    }
}

void DiskWatcher::check() {
    if (isPaused_ || path_.isEmpty()) {
        return;
    }
    subscribe();
    if (const FileStamp stamp = stampOfFile(path_); std::exchange(stamp_, stamp) == stamp) {
        return;
    }
    runInBackground(
        this,
        [this, path = path_, readCount = ++readCount_]() -> Continuation {
            return [this, readCount, file = openMapFile(path)] {
                if (readCount != readCount_) {
                    return;
                }
                if (isPaused_) {
                    // It is read again after the pause.
                    stamp_.reset();
                } else if (!file) {
                    content_.reset();
                    emit becameUnreadable(file.error());
                } else if (std::exchange(content_, file->fingerprint) != file->fingerprint) {
                    emit replaced(*file);
                }
            };
        },
        [this](const Error& error) {
            content_.reset();
            emit becameUnreadable(error);
        });
}

} // namespace carom::editor
