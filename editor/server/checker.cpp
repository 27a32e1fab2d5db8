#include "editor/server/checker.h"

#include "core/checks/dismissal.h"
#include "core/checks/make_fixes.h"
#include "editor/base/background.h"
#include "editor/base/text.h"

namespace carom::editor {
namespace {

// clang-format off
constexpr Phrase checksStopped{"out-of-memory", CAROM_TEXT("core", "%1 The checks stopped, and start again at the next edit.")};
// clang-format on

std::shared_ptr<const CheckedMap> prepareForDrawing(CheckReport report) {
    auto checked = std::make_shared<CheckedMap>();
    if (const std::optional<TopDownReach>& reach = report.topDown) {
        checked->route = reach->route(*report.rules);
        for (ItemIndex part = 0; part < reach->space().parts().size(); ++part) {
            if (reach->space().regionOf(part) == reach->startRegion()) {
                checked->reachable.push_back(reach->space().parts()[part]);
            }
        }
    } else if (report.side) {
        checked->route = report.side->route();
    }
    checked->report = std::move(report);
    return checked;
}

} // namespace

Checker::Checker(Document& document) : document_(document) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(std::chrono::milliseconds(120));
    connect(&debounce_, &QTimer::timeout, this, &Checker::check);
    connect(&document, &Document::changed, this, &Checker::invalidate);
    // A drag is checked when it ends.
    connect(&document, &Document::statusChanged, this, [this] {
        if (!isCurrent_ && !document_.inGesture()) {
            debounce_.start();
        }
        if (highlight_ && document_.inGesture()) {
            setHighlight({});
        }
    });
    debounce_.start();
}

Checker::~Checker() {
    ++*revision_;
}

void Checker::invalidate() {
    if (document_.isCapture()) {
        return;
    }
    ++*revision_;
    debounce_.start();
    if (isCurrent_ || highlight_) {
        isCurrent_ = false;
        highlight_.reset();
        emit changed();
    }
}

void Checker::check() {
    if (isChecking_ || isCurrent_ || document_.inGesture() || document_.isCapture()) {
        return;
    }
    isChecking_ = true;
    runInBackground(
        this,
        [this, map = document_.map(), latest = revision_, revision = revision_->load()]() -> Continuation {
            Result<CheckReport> report =
                checkMap(map, Progress([&](double /*share*/) { return *latest == revision; }));
            return [this, revision, checked = report ? prepareForDrawing(std::move(*report)) : nullptr] {
                isChecking_ = false;
                if (revision == *revision_) {
                    isCurrent_ = true;
                    list(checked);
                } else if (!debounce_.isActive()) {
                    check();
                }
            };
        },
        [this, revision = revision_->load()](const Error& error) {
            isChecking_ = false;
            if (revision != *revision_) {
                debounce_.start();
                return;
            }
            isCurrent_ = true;
            const Message stopped(checksStopped, error.cause);
            list(nullptr, stopped);
            emit document_.stopped(toText(stopped));
        });
}

void Checker::list(std::shared_ptr<const CheckedMap> checked, std::optional<Message> whyNot) {
    checked_ = std::move(checked);
    whyUnchecked_ = std::move(whyNot);
    problems_ = fileProblems_;
    if (whyUnchecked_) {
        problems_.push_back({Severity::Error, *whyUnchecked_});
    }
    if (checked_) {
        problems_.insert(problems_.end(), checked_->report.problems.begin(), checked_->report.problems.end());
    }
    problems_ = errorsFirst(std::move(problems_));
    emit problemsChanged();
    emit changed();
}

void Checker::setFileProblems(std::vector<Problem> problems) {
    fileProblems_ = std::move(problems);
    list(checked_, whyUnchecked_);
}

void Checker::fix(const QString& name, std::vector<Fix> fixes) {
    if (!isCurrent()) {
        return;
    }
    isFixing_ = true;
    emit changed();
    runInBackground(
        this,
        [this, name, fixes = std::move(fixes), map = document_.map(),
         revision = revision_->load()]() -> Continuation {
            return [this, name, revision, result = makeFixes(map, fixes)] {
                isFixing_ = false;
                if (revision != *revision_ || document_.inGesture()) {
                    emit document_.refused(tr("The map changed meanwhile, so the fix was not made."));
                } else if (document_.edit(name,
                                          [&](const Map&) {
                                              return result.map(
                                                  [](const FixResult& made) { return made.patch; });
                                          }) &&
                           !result->notes.empty()) {
                    emit fixed(result->notes);
                }
                emit changed();
            };
        },
        [this](const Error& error) {
            isFixing_ = false;
            emit document_.stopped(tr("%1 The fix was not made.").arg(toText(error)));
            emit changed();
        });
}

void Checker::dismiss(std::span<const Problem> problems, bool dismissed) {
    document_.edit(dismissed ? tr("Dismiss Problem") : tr("Restore Problem"),
                   [&](const Map& map) { return setDismissed(map, problems, dismissed); });
}

void Checker::setHighlight(const std::optional<Aabb>& place) {
    highlight_ = place;
    emit changed();
}

} // namespace carom::editor
