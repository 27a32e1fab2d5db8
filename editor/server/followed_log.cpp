#include "editor/server/followed_log.h"

#include "editor/base/background.h"
#include "editor/base/growing_file.h"
#include "editor/base/text.h"

namespace carom::editor {

struct FollowedLog::ReadState {
    GrowingFile file;
    /// If set, an unterminated last line is held back until it is complete.
    bool mayGrow = false;
    bool isAtEnd = false;
    QString refusal = {};
    MoveLogReader reader = {};
    std::vector<Batch> batches = {};
    std::shared_ptr<const Exported> judgedBy = {};
    MoveAudit audit = {};
};

/// The result of one round of background work.
struct FollowedLog::Chunk {
    /// `entries` replaces the earlier entries instead of adding to them.
    bool isWhole = false;
    bool isAnotherLog = false;
    bool hasMore = false;
    std::vector<Batch> batches;
    std::vector<Entry> entries;
    std::shared_ptr<const Exported> judgedBy;
    MoveAudit audit;
    QStringList errors;
};

FollowedLog::FollowedLog(const Document& document, LiveExport& exported) : exported_(exported) {
    // Poll, because a log is often on a network drive, which reports no changes.
    poll_.setInterval(std::chrono::milliseconds(200));
    const auto ask = [this] {
        wantsMore_ = state_ != nullptr;
        work();
    };
    connect(&poll_, &QTimer::timeout, this, ask);
    connect(&exported, &LiveExport::changed, this, ask);
    // Queued, so that the export has seen the edit first.
    connect(&document, &Document::changed, this, ask, Qt::QueuedConnection);
}

void FollowedLog::open(const QString& path, bool follow) {
    close();
    path_ = path;
    state_ = std::make_shared<ReadState>(ReadState{GrowingFile(path), follow});
    if (follow) {
        poll_.start();
    }
    wantsMore_ = true;
    work();
    emit changed();
}

void FollowedLog::setFollowing(bool follow) {
    if (follow) {
        // Read it again, since an unterminated last line may have grown.
        open(QString(path_), true);
    } else {
        poll_.stop();
        emit changed();
    }
}

void FollowedLog::close() {
    poll_.stop();
    path_.clear();
    state_.reset();
    wantsMore_ = false;
    errors_.clear();
    chosen_.reset();
    explanation_.reset();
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

void FollowedLog::readMore(ReadState& state, Chunk& chunk) {
    constexpr qint64 chunkBytes = 4 << 20;
    const GrowingFile::Piece piece = state.file.read(chunkBytes);
    if (piece.state != GrowingFile::State::Readable) {
        state.refusal = piece.state == GrowingFile::State::Unreadable
                            ? tr("The log cannot be read: %1.").arg(piece.reason)
                            : tr("The log is missing, or is not a plain file.");
        return;
    }
    state.refusal.clear();
    if (piece.startsAgain) {
        state = {state.file, state.mayGrow};
        chunk.isAnotherLog = true;
    }
    const QByteArray bytes = state.reader.isFull() ? QByteArray() : piece.bytes;
    chunk.hasMore = piece.hasMore && !bytes.isEmpty();
    std::vector<LoggedMove> moves = state.reader.read({bytes.data(), static_cast<std::size_t>(bytes.size())});
    if (!state.mayGrow && !chunk.hasMore) {
        std::ranges::move(state.reader.finish(), std::back_inserter(moves));
    }
    if (!moves.empty()) {
        state.batches.push_back(std::make_shared<std::vector<LoggedMove>>(std::move(moves)));
    }
}

FollowedLog::Chunk FollowedLog::advance(ReadState& state, const std::shared_ptr<const Exported>& exported,
                                        bool follows) {
    Chunk chunk;
    std::size_t judged = state.batches.size();
    if (follows || !state.isAtEnd) {
        readMore(state, chunk);
        state.isAtEnd = !chunk.hasMore;
    }
    chunk.isWhole = state.judgedBy != exported;
    if (chunk.isWhole) {
        state.judgedBy = exported;
        state.audit = {};
        judged = 0;
    }
    for (const Batch& batch : std::span(state.batches).subspan(judged)) {
        chunk.batches.push_back(batch);
        for (const LoggedMove& move : *batch) {
            chunk.entries.push_back({&move, state.audit.judge(exported->rules, move)});
        }
    }
    if (!state.refusal.isEmpty()) {
        chunk.errors.append(state.refusal);
    }
    if (state.reader.badLines() > 0) {
        chunk.errors.append(tr("Lines skipped: %L1").arg(state.reader.badLines()));
    }
    for (const Error& error : state.reader.errors()) {
        chunk.errors.append(toText(error));
    }
    chunk.judgedBy = exported;
    chunk.audit = state.audit;
    return chunk;
}

void FollowedLog::work() {
    if (isWorking_ || !wantsMore_) {
        return;
    }
    const std::shared_ptr<const Exported> exported = exported_.latest();
    if (!exported) {
        errors_ = exported_.refusal().isEmpty() ? QStringList() : QStringList{exported_.refusal()};
        emit changed();
        return;
    }
    isWorking_ = true;
    wantsMore_ = false;
    runInBackground(
        this,
        [this, state = state_, exported, follows = isFollowing()]() -> Continuation {
            return [this, state, chunk = advance(*state, exported, follows)] {
                isWorking_ = false;
                if (state == state_) {
                    wantsMore_ = wantsMore_ || chunk.hasMore;
                    take(chunk);
                }
                work();
            };
        },
        [this, state = std::weak_ptr(state_)](const Error& error) {
            isWorking_ = false;
            if (state.lock() != state_) {
                work();
                return;
            }
            // The read was interrupted at an unknown offset, so it cannot resume.
            const QString path = path_;
            close();
            path_ = path;
            errors_ = {tr("%1 The log is no longer read.").arg(toText(error))};
            emit changed();
        });
}

void FollowedLog::take(const Chunk& chunk) {
    if (!chunk.isWhole && chunk.entries.empty() && chunk.errors == errors_) {
        return;
    }
    if (chunk.isWhole) {
        forgetEntries();
    }
    batches_.insert(batches_.end(), chunk.batches.begin(), chunk.batches.end());
    for (const Entry& entry : chunk.entries) {
        if (entry.audited.outcome != MoveOutcome::Free) {
            notable_.push_back(entries_.size());
        }
        differing_ += entry.audited.outcome == MoveOutcome::Differs ? 1 : 0;
        compared_ += entry.move->ended ? 1 : 0;
        entries_.push_back(entry);
    }
    judgedBy_ = chunk.judgedBy;
    audit_ = chunk.audit;
    errors_ = chunk.errors;
    if (chunk.isWhole) {
        chosen_ = chunk.isAnotherLog ? std::nullopt : chosen_;
        emit restarted();
    }
    choose(chosen_);
}

void FollowedLog::choose(std::optional<std::size_t> entry) {
    chosen_ = entry;
    explanation_.reset();
    if (entry) {
        const auto& [move, audited] = entries_[*entry];
        explanation_ = explainMove(judgedBy_->rules, move->rulesOn(judgedBy_->rules), move->from, move->to,
                                   move->radius);
        if (std::optional<Message> remark = audit_.remarkOn(judgedBy_->rules, *move, audited)) {
            explanation_->reasons.insert(explanation_->reasons.begin(), std::move(*remark));
        }
    }
    emit changed();
}

} // namespace carom::editor
