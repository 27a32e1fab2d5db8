#pragma once

#include "editor/canvas/art/source_reading.h"
#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace carom::editor {

/// Keeps a reading of a map's source, and reads it again on another thread when one of its files changes
/// or the map is imported again.
class SourceFollower : public QObject {
    Q_OBJECT

public:
    explicit SourceFollower(const Document& document);

    /// Null for a map that was not imported, and until the first reading is done.
    const std::shared_ptr<const SourceReading>& reading() const { return reading_; }
    bool isReading() const { return isReading_; }

signals:
    void changed();

private:
    void followMap();
    void read();
    void finish(std::shared_ptr<SourceReading> reading);
    void checkFiles();
    void watchFiles();

    const Document& document_;
    /// What the map said of its source when it was last followed.
    std::string path_;
    std::shared_ptr<const ImportRecord> record_;
    std::shared_ptr<const SourceReading> reading_;
    std::map<QString, FileStamp> files_;
    bool isReading_ = false;
    /// The map changed its source during the reading that is under way.
    bool isOutdated_ = false;
    /// Made on demand, since a user can have only so many.
    std::unique_ptr<QFileSystemWatcher> watcher_;
    QTimer debounce_;
};

} // namespace carom::editor
