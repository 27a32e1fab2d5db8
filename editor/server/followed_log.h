#pragma once

#include "core/authority/move_explanation.h"
#include "core/formats/move_log.h"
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

    /// Following it, the log is read again as it grows, and from its start if it is replaced.
    void open(const QString& path, bool follow);
    void setFollowing(bool follow);
    void close();

    /// Empty when no log is open.
    const QString& path() const { return path_; }
    bool isFollowing() const { return poll_.isActive(); }
    bool isBusy() const { return isWorking_ || wantsMore_; }

    std::span<const Entry> entries() const { return entries_; }
    /// The places in entries() of the moves that were stopped or that differ.
    std::span<const std::size_t> notable() const { return notable_; }
    std::size_t differing() const { return differing_; }
    /// How many moves say where they ended, and so can differ.
    std::size_t compared() const { return compared_; }
    std::span<const MoveAudit::Player> players() const { return audit_.players(); }
    /// Why the file, or some of its lines, could not be read.
    const QStringList& complaints() const { return complaints_; }

    /// A place in entries().
    std::optional<std::size_t> chosen() const { return chosen_; }
    void choose(std::optional<std::size_t> entry);
    /// Of the chosen move, with what its logged end adds.
    const std::optional<MoveExplanation>& account() const { return account_; }

signals:
    /// The entries were replaced, rather than added to.
    void restarted();
    void changed();

private:
    struct Reading;
    struct Portion;
    using Batch = std::shared_ptr<const std::vector<LoggedMove>>;

    // These two run on another thread.
    static void readMore(Reading& reading, Portion& portion);
    static Portion advance(Reading& reading, const std::shared_ptr<const Exported>& exported, bool follows);

    void work();
    void take(const Portion& portion);
    void forgetEntries();

    LiveExport& exported_;
    QString path_;
    QTimer poll_;
    /// Only the work in progress touches what it points to.
    std::shared_ptr<Reading> reading_;
    bool isWorking_ = false;
    bool wantsMore_ = false;

    std::shared_ptr<const Exported> judgedBy_;
    std::vector<Batch> batches_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> notable_;
    std::size_t differing_ = 0;
    std::size_t compared_ = 0;
    MoveAudit audit_;
    QStringList complaints_;
    std::optional<std::size_t> chosen_;
    std::optional<MoveExplanation> account_;
};

} // namespace carom::editor
