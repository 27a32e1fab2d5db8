#include "editor/document/recovery.h"

#include "core/base/out_of_memory.h"
#include "core/formats/map_writer.h"
#include "core/io/files.h"
#include "editor/base/background.h"
#include "editor/base/text.h"
#include "editor/document/map_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>
#include <QUuid>

namespace carom::editor {
namespace {

/// A recovery file is one line of JSON with this version, the title and the path, and then the map.
constexpr int recoveryFormat = 1;

/// With the time that writing takes, this keeps the copy under five seconds behind.
constexpr std::chrono::seconds recoveryDelay{2};

/// Null when a running editor holds it.
std::unique_ptr<QLockFile> lockFolder(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    // A lock goes stale only when its process dies, never by age.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(const QString& root)
    : root_(root), folder_(root_.filePath(QUuid::createUuid().toString(QUuid::Id128))) {
    writer_.setMaxThreadCount(1);
    writer_.setThreadPriority(QThread::LowPriority);
    root_.mkpath(".");
    locks_.push_back(lockFolder(folder_));
}

Recovery::~Recovery() {
    writer_.waitForDone();
    QDir(folder_).removeRecursively();
}

void Recovery::protect(Document& document) {
    const QString file = QStringLiteral("%1/%2.recovery").arg(folder_).arg(++documents_);
    auto* delay = new QTimer(&document);
    delay->setSingleShot(true);
    delay->setInterval(recoveryDelay);
    connect(delay, &QTimer::timeout, this, [this, &document, file] { write(document, file); });
    connect(&document, &Document::statusChanged, this, [this, &document, delay, file] {
        if (!document.isModified()) {
            delay->stop();
            remove(file);
        } else if (!delay->isActive() && !document.inGesture()) {
            delay->start();
        }
    });
    connect(&document, &QObject::destroyed, this, [this, file] { remove(file); });
    if (document.isModified()) {
        write(document, file);
    }
}

void Recovery::write(const Document& document, const QString& file) {
    const QJsonObject header{
        {"recovery", recoveryFormat}, {"title", document.title()}, {"path", document.path()}};
    // Even the snapshot of a large map can run out of memory.
    Result<Map> snapshot = unlessOutOfMemory([&] { return Result<Map>(document.committedMap()); });
    startJob(writer_, [this, file, header, map = std::make_shared<Result<Map>>(std::move(snapshot))] {
        const Result<void> written = unlessOutOfMemory([&]() -> Result<void> {
            if (!*map) {
                return tl::unexpected(map->error());
            }
            QDir().mkpath(folder_);
            std::string bytes = (QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n').toStdString();
            bytes += writeMap(**map);
            return writeFile(toPath(file), bytes).and_then([&] { return syncFolderOf(toPath(folder_)); });
        });
        lastWriteFailed_ = !written;
        if (!written) {
            emit failed(toText(written.error()));
        }
    });
}

void Recovery::remove(const QString& file) {
    startJob(writer_, [file] { QFile::remove(file); });
}

std::vector<AbandonedMap> Recovery::claimAbandoned() {
    std::vector<AbandonedMap> found;
    for (const QFileInfo& lockFile : root_.entryInfoList({"*.lock"}, QDir::Files)) {
        // An editor that died with nothing unsaved leaves only its lock, which taking and freeing removes.
        lockFolder(root_.filePath(lockFile.completeBaseName()));
    }
    for (const QFileInfo& folder : root_.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = lockFolder(folder.filePath());
        if (!lock || root_.rmdir(folder.fileName())) {
            continue;
        }
        locks_.push_back(std::move(lock));
        for (const QFileInfo& copy : QDir(folder.filePath()).entryInfoList({"*.recovery"}, QDir::Files)) {
            QFile file(copy.filePath());
            const QJsonDocument header =
                QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readLine() : "");
            // A newer Carom's files are left for it.
            if (header["recovery"].toInt() <= recoveryFormat) {
                found.push_back({copy.filePath(), header["title"].toString(copy.fileName()),
                                 header["path"].toString(), copy.lastModified()});
            }
        }
    }
    return found;
}

Result<Map> Recovery::read(const AbandonedMap& abandoned) {
    const std::filesystem::path path = toPath(abandoned.recoveryFile);
    return inFile(path,
                  readFile(path)
                      .and_then([](std::string_view text) {
                          return unlessOutOfMemory([&] { return readMap(text.substr(text.find('\n') + 1)); });
                      })
                      .map([](LoadedMap loaded) { return std::move(loaded.map); }));
}

void Recovery::discard(const AbandonedMap& abandoned) {
    startJob(writer_, [this, file = abandoned.recoveryFile] {
        if (!lastWriteFailed_) {
            QFile::remove(file);
            QDir().rmdir(QFileInfo(file).path());
        }
    });
}

} // namespace carom::editor
