#include "editor/canvas/art/source_follower.h"

#include "editor/base/background.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QSet>

namespace carom::editor {

SourceFollower::SourceFollower(const Document& document) : document_(document) {
    // A writer needs a moment to finish.
    debounce_.setInterval(std::chrono::milliseconds(150));
    debounce_.setSingleShot(true);
    connect(&debounce_, &QTimer::timeout, this, &SourceFollower::checkFiles);
    connect(&document, &Document::changed, this, &SourceFollower::followMap);
    // Network drives report no changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !files_.empty()) {
            debounce_.start();
        }
    });
    followMap();
}

void SourceFollower::followMap() {
    const MapSettings& settings = document_.map().settings;
    if (settings.import == record_ && settings.importedFrom == path_) {
        return;
    }
    const bool isSameLevel = record_ && settings.import && settings.importedFrom == path_ &&
                             settings.import->levelIid == record_->levelIid;
    record_ = settings.import;
    path_ = settings.importedFrom;
    isOutdated_ = isReading_;
    files_.clear();
    if (reading_) {
        // The old art stays until the new is read, so that the canvas does not flash.
        const auto kept = isSameLevel ? std::make_shared<SourceReading>(*reading_) : nullptr;
        if (kept) {
            kept->changed.reset();
        }
        reading_ = kept;
        emit changed();
    }
    if (mayHaveArt(settings)) {
        read();
    } else if (record_ && !path_.empty()) {
        // It has nothing to show, so it is read only once it changes.
        files_.emplace(QString::fromStdString(path_), stampOfFile(QString::fromStdString(path_)));
    }
    watchFiles();
}

void SourceFollower::read() {
    if (std::exchange(isReading_, true)) {
        return;
    }
    runInBackground(
        this,
        [this, settings = document_.map().settings]() -> Continuation {
            return [this, reading = std::make_shared<SourceReading>(readSourceOf(settings))] {
                finish(reading);
            };
        },
        [this](const Error& error) {
            const auto reading = std::make_shared<SourceReading>();
            reading->failure = error;
            finish(reading);
        });
}

void SourceFollower::finish(std::shared_ptr<SourceReading> reading) {
    isReading_ = false;
    if (std::exchange(isOutdated_, false)) {
        if (mayHaveArt(document_.map().settings)) {
            read();
        }
        return;
    }
    files_ = reading->files;
    // A file that is half written, or is gone for a moment, takes no art away.
    if (reading->failure && reading_) {
        const std::optional<Error> failure = reading->failure;
        *reading = *reading_;
        reading->failure = failure;
        reading->changed.reset();
    }
    reading_ = std::move(reading);
    emit changed();
    checkFiles();
}

void SourceFollower::checkFiles() {
    watchFiles();
    if (std::ranges::any_of(files_,
                            [](const auto& file) { return stampOfFile(file.first) != file.second; })) {
        read();
    }
}

void SourceFollower::watchFiles() {
    // On macOS each takes a file descriptor. The rest are checked when the window is activated.
    constexpr qsizetype mostWatched = 100;
    QSet<QString> paths;
    const auto add = [&](const QString& file) {
        // The folder tells when a file is replaced, or comes back.
        for (const QFileInfo& place : {QFileInfo(file), QFileInfo(QFileInfo(file).absolutePath())}) {
            if (paths.size() < mostWatched && (place.isFile() || place.isDir())) {
                paths.insert(place.absoluteFilePath());
            }
        }
    };
    if (!files_.empty()) {
        add(QString::fromStdString(path_));
    }
    std::ranges::for_each(files_, add, &std::pair<const QString, FileStamp>::first);
    if (!watcher_ && !paths.isEmpty()) {
        watcher_ = std::make_unique<QFileSystemWatcher>();
        connect(watcher_.get(), &QFileSystemWatcher::fileChanged, &debounce_, qOverload<>(&QTimer::start));
        connect(watcher_.get(), &QFileSystemWatcher::directoryChanged, this, [this] {
            if (!debounce_.isActive()) {
                debounce_.start();
            }
        });
    }
    // A watch follows the old file through a rename, so each is renewed.
    if (const QStringList old = watcher_ ? watcher_->files() + watcher_->directories() : QStringList();
        !old.isEmpty()) {
        watcher_->removePaths(old);
    }
    if (!paths.isEmpty()) {
        watcher_->addPaths(paths.values());
    }
}

} // namespace carom::editor
