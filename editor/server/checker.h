#pragma once

#include "core/checks/check_report.h"
#include "editor/document/document.h"

#include <QTimer>

#include <atomic>

namespace carom::editor {

/// A survey, with what drawing it needs.
struct Checked {
    CheckReport survey;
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

    /// Null until the first check ends. While isCurrent() is false it is of an earlier map.
    const Checked* checked() const { return checked_.get(); }
    bool isCurrent() const { return isCurrent_ && !isFixing_; }

    /// Those of the file's spelling too; errors first.
    std::span<const Problem> problems() const { return problems_; }
    /// They are listed until the map is saved.
    void setFileProblems(std::vector<Problem> problems);

    /// One undo step, once they are worked out.
    void fix(const QString& name, std::vector<Fix> fixes);
    void dismiss(std::span<const Problem> problems, bool dismissed);

    /// The place that the canvas points out, until the next edit or click on it.
    const std::optional<Aabb>& spotlight() const { return spotlight_; }
    void setSpotlight(const std::optional<Aabb>& place);

signals:
    /// The lists were replaced.
    void problemsChanged();
    /// That, or isCurrent(), or the spotlight.
    void changed();
    /// What a fix has to say.
    void mended(const QString& notes);

private:
    void outdate();
    void check();
    void list(std::shared_ptr<const Checked> checked, std::optional<Message> whyNot = {});

    Document& document_;
    std::shared_ptr<const Checked> checked_;
    /// Listed as an error, so that a check that failed never reads as a clean one.
    std::optional<Message> whyUnchecked_;
    std::vector<Problem> fileProblems_;
    std::vector<Problem> problems_;
    std::optional<Aabb> spotlight_;
    /// Counts edits. Work on an earlier map sees it move, and stops.
    std::shared_ptr<std::atomic<std::uint64_t>> revision_ = std::make_shared<std::atomic<std::uint64_t>>(0);
    QTimer pause_;
    bool isCurrent_ = false;
    bool isChecking_ = false;
    bool isFixing_ = false;
};

} // namespace carom::editor
