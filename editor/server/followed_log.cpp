#include "editor/server/followed_log.h"

#include "editor/base/background.h"
#include "editor/base/text.h"

#include <QFile>
#include <QFileInfo>

namespace carom::editor {

struct FollowedLog::Reading {
    QString path;
    /// Then a last line without its end is waited for.
    bool mayGrow = false;
    bool isAtEnd = false;
    QString refusal = {};
    qint64 offset = 0;
    /// The last bytes read. If the file no longer has them there, it is another log.
    QByteArray tail = {};
    MoveLogReader reader = {};
    std::vector<Batch> batches = {};
    std::shared_ptr<const Exported> judgedBy = {};
    MoveAudit audit = {};
};

/// What one round of work adds.
struct FollowedLog::Portion {
    /// The entries are all there are, and not only the new ones.
    bool isWhole = false;
    bool isAnotherLog = false;
    bool hasMore = false;
    std::vector<Batch> batches;
    std::vector<Entry> entries;
    std::shared_ptr<const Exported> judgedBy;
    MoveAudit audit;
    QStringList complaints;
};

FollowedLog::FollowedLog(const Document& document, LiveExport& exported) : exported_(exported) {
    // A log is often on another machine's disk, where nothing tells of a change.
    poll_.setInterval(std::chrono::milliseconds(200));
    const auto ask = [this] {
        wantsMore_ = reading_ != nullptr;
        work();
    };
    connect(&poll_, &QTimer::timeout, this, ask);
    connect(&exported, &LiveExport::changed, this, ask);
    // Later, when the export too has heard of the edit.
    connect(&document, &Document::changed, this, ask, Qt::QueuedConnection);
}

void FollowedLog::open(const QString& path, bool follow) {
    close();
    path_ = path;
    reading_ = std::make_shared<Reading>(Reading{path, follow});
    if (follow) {
        poll_.start();
    }
    wantsMore_ = true;
    work();
    emit changed();
}

void FollowedLog::setFollowing(bool follow) {
    if (follow) {
        // A last line that was taken as it stood may since have grown.
        open(QString(path_), true);
    } else {
        poll_.stop();
        emit changed();
    }
}

void FollowedLog::close() {
    poll_.stop();
    path_.clear();
    reading_.reset();
    wantsMore_ = false;
    complaints_.clear();
    chosen_.reset();
    account_.reset();
    forgetEntries();
    emit restarted();
    emit changed();
}

void FollowedLog::forgetEntries() {
    entries_.clear();
    notable_.clear();
    batches_.clear();
    differing_ = compared_ = 0;
    audit_ = {};
}

void FollowedLog::readMore(Reading& reading, Portion& portion) {
    constexpr qint64 portionBytes = 4 << 20;
    constexpr qsizetype tailBytes = 256;
    QFile file(reading.path);
    // Opening a pipe would wait for its writer.
    if (const bool isFile = QFileInfo(file).isFile(); !isFile || !file.open(QIODevice::ReadOnly)) {
        reading.refusal = isFile ? tr("The log cannot be read: %1.").arg(file.errorString())
                                 : tr("The log is missing, or is not a plain file.");
        return;
    }
    reading.refusal.clear();
    if (!file.seek(reading.offset - reading.tail.size()) || file.read(reading.tail.size()) != reading.tail) {
        reading = {reading.path, reading.mayGrow};
        portion.isAnotherLog = true;
        file.seek(0);
    }
    const QByteArray bytes = reading.reader.isFull() ? QByteArray() : file.read(portionBytes);
    reading.offset += bytes.size();
    reading.tail = (reading.tail + bytes.right(tailBytes)).right(tailBytes);
    portion.hasMore = bytes.size() == portionBytes;
    std::vector<LoggedMove> moves =
        reading.reader.read({bytes.data(), static_cast<std::size_t>(bytes.size())});
    if (!reading.mayGrow && !portion.hasMore) {
        std::ranges::move(reading.reader.finish(), std::back_inserter(moves));
    }
    if (!moves.empty()) {
        reading.batches.push_back(std::make_shared<std::vector<LoggedMove>>(std::move(moves)));
    }
}

FollowedLog::Portion FollowedLog::advance(Reading& reading, const std::shared_ptr<const Exported>& exported,
                                          bool follows) {
    Portion portion;
    std::size_t judged = reading.batches.size();
    if (follows || !reading.isAtEnd) {
        readMore(reading, portion);
        reading.isAtEnd = !portion.hasMore;
    }
    portion.isWhole = reading.judgedBy != exported;
    if (portion.isWhole) {
        reading.judgedBy = exported;
        reading.audit = {};
        judged = 0;
    }
    for (const Batch& batch : std::span(reading.batches).subspan(judged)) {
        portion.batches.push_back(batch);
        for (const LoggedMove& move : *batch) {
            portion.entries.push_back({&move, reading.audit.judge(exported->rules, move)});
        }
    }
    if (!reading.refusal.isEmpty()) {
        portion.complaints.append(reading.refusal);
    }
    if (reading.reader.badLines() > 0) {
        portion.complaints.append(tr("Lines skipped: %L1").arg(reading.reader.badLines()));
    }
    for (const Error& error : reading.reader.errors()) {
        portion.complaints.append(toText(error));
    }
    portion.judgedBy = exported;
    portion.audit = reading.audit;
    return portion;
}

void FollowedLog::work() {
    if (isWorking_ || !wantsMore_) {
        return;
    }
    const std::shared_ptr<const Exported> exported = exported_.latest();
    if (!exported) {
        complaints_ = exported_.refusal().isEmpty() ? QStringList() : QStringList{exported_.refusal()};
        emit changed();
        return;
    }
    isWorking_ = true;
    wantsMore_ = false;
    runInBackground(
        this,
        [this, reading = reading_, exported, follows = isFollowing()]() -> Continuation {
            return [this, reading, portion = advance(*reading, exported, follows)] {
                isWorking_ = false;
                if (reading == reading_) {
                    wantsMore_ = wantsMore_ || portion.hasMore;
                    take(portion);
                }
                work();
            };
        },
        [this, reading = std::weak_ptr(reading_)](const Error& error) {
            isWorking_ = false;
            if (reading.lock() != reading_) {
                work();
                return;
            }
            // The reading was cut off at an unknown place, so it cannot go on.
            const QString path = path_;
            close();
            path_ = path;
            complaints_ = {tr("%1 The log is no longer read.").arg(toText(error))};
            emit changed();
        });
}

void FollowedLog::take(const Portion& portion) {
    if (!portion.isWhole && portion.entries.empty() && portion.complaints == complaints_) {
        return;
    }
    if (portion.isWhole) {
        forgetEntries();
    }
    batches_.insert(batches_.end(), portion.batches.begin(), portion.batches.end());
    for (const Entry& entry : portion.entries) {
        if (entry.audited.outcome != MoveOutcome::Free) {
            notable_.push_back(entries_.size());
        }
        differing_ += entry.audited.outcome == MoveOutcome::Differs ? 1 : 0;
        compared_ += entry.move->ended ? 1 : 0;
        entries_.push_back(entry);
    }
    judgedBy_ = portion.judgedBy;
    audit_ = portion.audit;
    complaints_ = portion.complaints;
    if (portion.isWhole) {
        chosen_ = portion.isAnotherLog ? std::nullopt : chosen_;
        emit restarted();
    }
    choose(chosen_);
}

void FollowedLog::choose(std::optional<std::size_t> entry) {
    chosen_ = entry;
    account_.reset();
    if (entry) {
        const auto& [move, audited] = entries_[*entry];
        account_ = explainMove(judgedBy_->rules, move->from, move->to, move->radius);
        if (std::optional<Message> remark = audit_.remarkOn(judgedBy_->rules, *move, audited)) {
            account_->reasons.insert(account_->reasons.begin(), std::move(*remark));
        }
    }
    emit changed();
}

} // namespace carom::editor
