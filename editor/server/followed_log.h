#pragma once

#include "core/authority/move_explanation.h"
#include "core/formats/runs/move_log.h"
#include "editor/server/live_export.h"

#include <QTimer>

namespace carom::editor {

/// A server's log of moves, read and judged on another thread, and judged again when the map changes.
class FollowedLog : public QObject {
    Q_OBJECT

public:
    struct Entry {
        const LoggedMove* move = nullptr;
        AuditedMove audited;
    };

    FollowedLog(const Document& document, LiveExport& exported);

    /// With `follow`, new lines are read as the log grows, and a replaced log is read from its start.
    void open(const QString& path, bool follow);
    void setFollowing(bool follow);
    void close();

    /// Empty when no log is open.
    const QString& path() const { return path_; }
    bool isFollowing() const { return poll_.isActive(); }
    bool isBusy() const { return isWorking_ || wantsMore_; }

    std::span<const Entry> entries() const { return entries_; }
    /// The indices in entries() of the moves that were stopped or that differ.
    std::span<const std::size_t> notable() const { return notable_; }
    std::size_t differing() const { return differing_; }
    /// How many moves say where they ended, and so can differ.
    std::size_t compared() const { return compared_; }
    std::span<const MoveAudit::Player> players() const { return audit_.players(); }
    /// Why the file, or some of its lines, could not be read.
    const QStringList& errors() const { return errors_; }

    /// An index in entries().
    std::optional<std::size_t> chosen() const { return chosen_; }
    void choose(std::optional<std::size_t> entry);
    /// The explanation of the chosen move, with a remark on its logged end.
    const std::optional<MoveExplanation>& explanation() const { return explanation_; }

signals:
    /// The entries were replaced, rather than added to.
    void restarted();
    void changed();

private:
    struct ReadState;
    struct Chunk;
    using Batch = std::shared_ptr<const std::vector<LoggedMove>>;

    // These two run on another thread.
    static void readMore(ReadState& state, Chunk& chunk);
    static Chunk advance(ReadState& state, const std::shared_ptr<const Exported>& exported, bool follows);

    void work();
    void take(const Chunk& chunk);
    void forgetEntries();

    LiveExport& exported_;
    QString path_;
    QTimer poll_;
    /// Only the background work accesses the state behind this pointer.
    std::shared_ptr<ReadState> state_;
    bool isWorking_ = false;
    bool wantsMore_ = false;

    std::shared_ptr<const Exported> judgedBy_;
    std::vector<Batch> batches_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> notable_;
    std::size_t differing_ = 0;
    std::size_t compared_ = 0;
    MoveAudit audit_;
    QStringList errors_;
    std::optional<std::size_t> chosen_;
    std::optional<MoveExplanation> explanation_;
};

} // namespace carom::editor
