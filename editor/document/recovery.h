#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QThreadPool>

namespace carom::editor {

/// Unsaved work that an editor left behind when it died.
struct AbandonedMap {
    QString recoveryFile;
    QString title;
    /// Empty for a map that was never saved.
    QString path;
    QDateTime written;
};

/// Keeps a copy on disk of every map with unsaved changes. Each running editor has a folder of its
/// own and holds a lock on it, so a folder whose lock is free belongs to an editor that died.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `root` is the folder that all editors share.
    explicit Recovery(const QString& root);
    /// An orderly end leaves nothing of this editor's behind.
    ~Recovery() override;

    /// Follows the document until it is destroyed.
    void protect(Document& document);

    /// Takes over the folders of dead editors, so that no other editor offers the same maps. What is
    /// not discarded is offered again by the next editor to start after this one ends.
    std::vector<AbandonedMap> claimAbandoned();
    static Result<Map> read(const AbandonedMap& abandoned);
    /// Deletes the file after the pending copies are written, unless the last of those failed.
    void discard(const AbandonedMap& abandoned);

signals:
    void failed(const QString& reason);

private:
    void write(const Document& document, const QString& file);
    void remove(const QString& file);

    QDir root_;
    QString folder_;
    std::vector<std::unique_ptr<QLockFile>> locks_;
    int documents_ = 0;
    /// Only the writer's thread uses it.
    bool lastWriteFailed_ = false;
    /// One thread, so that writes and removals keep their order.
    QThreadPool writer_;
};

} // namespace carom::editor
