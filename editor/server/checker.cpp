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

std::shared_ptr<const Checked> prepareForDrawing(CheckReport survey) {
    auto checked = std::make_shared<Checked>();
    if (const std::optional<TopDownReach>& reach = survey.topDown) {
        checked->route = reach->route(*survey.rules);
        for (ItemIndex part = 0; part < reach->space().parts().size(); ++part) {
            if (reach->space().regionOf(part) == reach->startRegion()) {
                checked->reachable.push_back(reach->space().parts()[part]);
            }
        }
    } else if (survey.side) {
        checked->route = survey.side->route();
    }
    checked->survey = std::move(survey);
    return checked;
}

} // namespace

Checker::Checker(Document& document) : document_(document) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(120));
    connect(&pause_, &QTimer::timeout, this, &Checker::check);
    connect(&document, &Document::changed, this, &Checker::outdate);
    // A drag is checked when it ends.
    connect(&document, &Document::statusChanged, this, [this] {
        if (!isCurrent_ && !document_.inGesture()) {
            pause_.start();
        }
        if (spotlight_ && document_.inGesture()) {
            setSpotlight({});
        }
    });
    pause_.start();
}

Checker::~Checker() {
    ++*revision_;
}

void Checker::outdate() {
    ++*revision_;
    pause_.start();
    if (isCurrent_ || spotlight_) {
        isCurrent_ = false;
        spotlight_.reset();
        emit changed();
    }
}

void Checker::check() {
    if (isChecking_ || isCurrent_ || document_.inGesture()) {
        return;
    }
    isChecking_ = true;
    runInBackground(
        this,
        [this, map = document_.map(), latest = revision_, revision = revision_->load()]() -> Continuation {
            Result<CheckReport> survey =
                checkMap(map, Progress([&](double /*share*/) { return *latest == revision; }));
            return [this, revision, checked = survey ? prepareForDrawing(std::move(*survey)) : nullptr] {
                isChecking_ = false;
                if (revision == *revision_) {
                    isCurrent_ = true;
                    list(checked);
                } else if (!pause_.isActive()) {
                    check();
                }
            };
        },
        [this, revision = revision_->load()](const Error& error) {
            isChecking_ = false;
            if (revision != *revision_) {
                pause_.start();
                return;
            }
            isCurrent_ = true;
            const Message stopped(checksStopped, error.cause);
            list(nullptr, stopped);
            emit document_.stopped(toText(stopped));
        });
}

void Checker::list(std::shared_ptr<const Checked> checked, std::optional<Message> whyNot) {
    checked_ = std::move(checked);
    whyUnchecked_ = std::move(whyNot);
    problems_ = fileProblems_;
    if (whyUnchecked_) {
        problems_.push_back({Severity::Error, *whyUnchecked_});
    }
    if (checked_) {
        problems_.insert(problems_.end(), checked_->survey.problems.begin(), checked_->survey.problems.end());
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
            return [this, name, revision, mend = makeFixes(map, fixes)] {
                isFixing_ = false;
                if (revision != *revision_ || document_.inGesture()) {
                    emit document_.refused(tr("The map changed meanwhile, so the fix was not made."));
                } else if (document_.edit(name,
                                          [&](const Map&) {
                                              return mend.map(
                                                  [](const FixResult& made) { return made.patch; });
                                          }) &&
                           !mend->notes.empty()) {
                    emit mended(toLines(mend->notes).join('\n'));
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

void Checker::setSpotlight(const std::optional<Aabb>& place) {
    spotlight_ = place;
    emit changed();
}

} // namespace carom::editor
