#include "editor/server/checker.h"

#include "core/checks/dismissal.h"
#include "core/checks/make_fixes.h"
#include "core/compare/conflicts.h"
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
        // Deferred, since a fix must not be given up or made in the middle of an edit.
        if (!requests_.empty()) {
            QMetaObject::invokeMethod(this, &Checker::startNextFix, Qt::QueuedConnection);
        }
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int index) {
        // A fix that came after an undo would take away the redo.
        if (std::exchange(historyIndex_, index) > index && !requests_.empty()) {
            requests_.clear();
            emit document_.refused(tr("The fix was not made, because you undid an edit meanwhile."));
            emit changed();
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
    made_.clear();
    emit problemsChanged();
    emit changed();
    startNextFix();
}

void Checker::setFileProblems(std::vector<Problem> problems) {
    fileProblems_ = std::move(problems);
    list(checked_, whyUnchecked_);
}

void Checker::fix(FixRequest request) {
    if (request.scope == FixRequest::Scope::One && isFixing(request.problem)) {
        return;
    }
    requests_.push_back(std::move(request));
    emit changed();
    startNextFix();
}

bool Checker::isFixing(const Problem& problem) const {
    const auto covers = [&](const FixRequest& request) { return request.covers(problem); };
    return std::ranges::any_of(requests_, covers) || std::ranges::any_of(made_, covers);
}

void Checker::startNextFix() {
    if (requests_.empty() || isFixing_ || !isCurrent_ || document_.inGesture()) {
        return;
    }
    // A fix holds places and sizes from its check, so it must come from a check of the map as it is now.
    const FixRequest& request = requests_.front();
    std::optional<Fix> fix =
        request.findIn(request.isDismissed && checked_ ? checked_->report.dismissed : problems_);
    if (!fix) {
        requests_.pop_front();
        emit document_.refused(tr("The fix was not made, because that problem has changed or gone."));
        emit changed();
        startNextFix();
        return;
    }
    isFixing_ = true;
    runInBackground(
        this,
        [this, fix = std::move(*fix), map = document_.map(), revision = revision_->load()]() -> Continuation {
            return [this, revision, result = makeFixes(map, std::span(&fix, 1))] {
                isFixing_ = false;
                // Otherwise the request stays first in line, for the next check or the end of the drag.
                if (revision == *revision_ && !document_.inGesture() && !requests_.empty()) {
                    finishFix(result);
                }
                emit changed();
                startNextFix();
            };
        },
        [this](const Error& error) {
            isFixing_ = false;
            requests_.clear();
            emit document_.stopped(tr("%1 The fix was not made.").arg(toText(error)));
            emit changed();
        });
}

void Checker::finishFix(const Result<FixResult>& result) {
    FixRequest request = std::move(requests_.front());
    requests_.pop_front();
    if (request.problem.code() == conflictCode) {
        // Otherwise one side's version of an instance would be carried into its prefab.
        document_.editPrefab({});
    }
    const auto patch = [&](const Map&) {
        return result.map([](const FixResult& made) { return made.patch; });
    };
    if (!document_.edit(coreText(request.label.english), patch)) {
        return;
    }
    if (!isCurrent_) {
        made_.push_back(std::move(request));
    }
    if (!result->notes.empty()) {
        emit fixed(result->notes);
    }
}

void Checker::dismiss(std::span<const Problem> problems, bool dismissed) {
    // The list may be from before an edit that removed some of their objects.
    std::vector<Problem> left;
    std::ranges::copy_if(problems, std::back_inserter(left), [this](const Problem& problem) {
        return std::ranges::all_of(problem.objects, [this](const ObjectPtr& object) {
            const ObjectPtr now = document_.map().find(object->key);
            return now != nullptr && now->id == object->id;
        });
    });
    document_.edit(dismissed ? tr("Dismiss Problem") : tr("Restore Problem"),
                   [&](const Map& map) { return setDismissed(map, left, dismissed); });
}

void Checker::setHighlight(const std::optional<Aabb>& place) {
    highlight_ = place;
    emit changed();
}

} // namespace carom::editor
