#pragma once

#include "editor/document/disk_watcher.h"
#include "editor/document/document.h"

#include <set>

namespace carom {
struct MapChange;
} // namespace carom

namespace carom::editor {

struct ChangeGhosts;

/// The changes from another file to an open map. They are worked out on another thread, again after each edit
/// and whenever that file changes.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Document& document);

    void start(const QString& path, const MapFile& file);
    void stop();
    bool isActive() const { return other_ != nullptr; }
    const QString& path() const { return path_; }
    /// Null until start.
    const Map* other() const { return other_.get(); }
    /// False once the file has gone or cannot be opened. Its last version is then compared with.
    bool isReadable() const { return isReadable_; }

    /// While isCurrent() is false, these two describe an earlier version of the map.
    const std::vector<MapChange>& changes() const;
    /// Null until the first list is ready.
    const ChangeGhosts* ghosts() const;
    bool isCurrent() const { return listedRevision_ == revision_; }

    /// Makes one undo step.
    void takeBack(std::size_t change);
    /// True from then until the next list.
    bool isTakenBack(std::size_t change) const { return takenBack_.contains(change); }

    /// The area that the canvas points out, until the next edit.
    const std::optional<Aabb>& highlight() const { return highlight_; }
    void setHighlight(const std::optional<Aabb>& place);

signals:
    /// The list was replaced, or the comparison began or ended.
    void listChanged();
    /// That, or anything else that shows.
    void changed();

private:
    struct Listed;

    void compareWith(const Map& other);
    void invalidate();
    void compute();
    void list(std::shared_ptr<const Listed> listed);

    Document& document_;
    QString path_;
    std::shared_ptr<const Map> other_;
    std::unique_ptr<DiskWatcher> disk_;
    std::shared_ptr<const Listed> listed_;
    std::set<std::size_t> takenBack_;
    std::optional<Aabb> highlight_;
    /// Counts the changes to either map.
    std::uint64_t revision_ = 0;
    std::uint64_t listedRevision_ = 0;
    /// The revision to which the listed changes can be applied. Taking one back carries it along.
    std::uint64_t usableRevision_ = 0;
    QTimer debounce_;
    bool isComputing_ = false;
    bool isReadable_ = true;
};

} // namespace carom::editor
