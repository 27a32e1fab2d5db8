#pragma once

#include "core/checks/check_report.h"
#include "editor/document/document.h"
#include "editor/server/fix_request.h"

#include <QTimer>

#include <atomic>
#include <deque>

namespace carom::editor {

/// A check report, with the geometry for drawing it.
struct CheckedMap {
    CheckReport report;
    /// From the start to the end; empty if there is no way.
    std::vector<Vec2> route;
    /// Top-down: where a player's centre can get to.
    std::vector<Aabb> reachable;
};

/// Keeps a map's problems up to date on another thread, and makes their fixes.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Document& document);
    ~Checker() override;

    /// Null until the first check ends. While isCurrent() is false, it describes an earlier version of the
    /// map.
    const CheckedMap* checked() const { return checked_.get(); }
    bool isCurrent() const { return isCurrent_ && requests_.empty(); }

    /// Includes the problems in the file's text. Errors come first.
    std::span<const Problem> problems() const { return problems_; }
    /// They are listed until the map is saved.
    void setFileProblems(std::vector<Problem> problems);

    /// Computes a fix in the background, and applies it as one undo step. It waits for earlier fixes, a check
    /// or a drag, and is computed again if the map changes meanwhile.
    void fix(FixRequest request);
    /// Whether a fix for this problem is on its way.
    bool isFixing(const Problem& problem) const;
    void dismiss(std::span<const Problem> problems, bool dismissed);

    /// The area that the canvas highlights, until the next edit or click on the canvas.
    const std::optional<Aabb>& highlight() const { return highlight_; }
    void setHighlight(const std::optional<Aabb>& place);

signals:
    /// The lists were replaced.
    void problemsChanged();
    /// The lists, isCurrent() or the highlight changed.
    void changed();
    /// A fix was applied, and has notes for the user.
    void fixed(const std::vector<carom::Message>& notes);

private:
    void invalidate();
    void check();
    void startNextFix();
    void finishFix(const Result<FixResult>& result);
    void list(std::shared_ptr<const CheckedMap> checked, std::optional<Message> whyNot = {});

    Document& document_;
    std::shared_ptr<const CheckedMap> checked_;
    /// Listed as an error, so that a check that failed never reads as a clean one.
    std::optional<Message> whyUnchecked_;
    std::vector<Problem> fileProblems_;
    std::vector<Problem> problems_;
    std::optional<Aabb> highlight_;
    /// Counts edits. A background check stops when this changes.
    std::shared_ptr<std::atomic<std::uint64_t>> revision_ = std::make_shared<std::atomic<std::uint64_t>>(0);
    /// The first is the one that is being computed.
    std::deque<FixRequest> requests_;
    /// Those that were made since the last check, whose problems are therefore still listed.
    std::vector<FixRequest> made_;
    QTimer debounce_;
    bool isCurrent_ = false;
    bool isChecking_ = false;
    bool isFixing_ = false;
    /// The place in the history at the last change, by which an undo is known.
    int historyIndex_ = 0;
};

} // namespace carom::editor
