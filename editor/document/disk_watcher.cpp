#include "editor/document/disk_watcher.h"

#include "editor/base/background.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace carom::editor {
namespace {

auto stampOf(const QString& path) {
    const QFileInfo file(path);
    return std::tuple(file.size(), file.lastModified(), file.metadataChangeTime());
}

} // namespace

DiskWatcher::DiskWatcher() {
    // A writer needs a moment to finish.
    settle_.setInterval(std::chrono::milliseconds(150));
    settle_.setSingleShot(true);
    connect(&settle_, &QTimer::timeout, this, &DiskWatcher::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!settle_.isActive()) {
            settle_.start();
        }
    });
    // Network drives tell of nothing, and neither does a move further up.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !path_.isEmpty()) {
            settle_.start();
        }
    });
}

void DiskWatcher::watch(const QString& path, Fingerprint content) {
    path_ = path;
    content_ = content;
    stamp_ = stampOf(path);
    ++reading_;
    subscribe();
}

void DiskWatcher::subscribe() {
    // A watch follows the old file through a rename, so it is renewed.
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    // The nearest folder that exists tells of a return, and the one above it that the folder was moved.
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

void DiskWatcher::look() {
    subscribe();
    if (const Stamp stamp = stampOf(path_); std::exchange(stamp_, stamp) == stamp) {
        return;
    }
    runInBackground(
        this,
        [this, path = path_, reading = ++reading_]() -> Continuation {
            return [this, reading, file = openMapFile(path)] {
                if (reading != reading_) {
                    return;
                }
                if (!file) {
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
