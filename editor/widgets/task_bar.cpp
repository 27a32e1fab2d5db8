#include "editor/widgets/task_bar.h"

#include "editor/base/language.h"
#include "editor/widgets/widgets.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include <atomic>

namespace carom::editor {

struct TaskBar::Task {
    QString title;
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;
};

TaskBar::TaskBar() : title_(plainLabel()), bar_(new QProgressBar) {
    auto* cancel = new QToolButton;
    cancel->setProperty("look", "status");
    keepTranslated(this, [this, cancel] {
        cancel->setText(tr("Cancel"));
        cancel->setAccessibleName(tr("Cancel task"));
        bar_->setAccessibleName(tr("Progress"));
    });
    connect(cancel, &QToolButton::clicked, this, &TaskBar::cancelAll);
    title_->setMaximumWidth(320);
    bar_->setFixedSize(140, 6);
    bar_->setTextVisible(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(title_);
    row->addWidget(bar_);
    row->addWidget(cancel);
    hide();

    // Work that ends within the first interval never flashes the bar.
    poll_.setInterval(std::chrono::milliseconds(80));
    connect(&poll_, &QTimer::timeout, this, &TaskBar::refresh);
}

TaskBar::~TaskBar() {
    cancelAll();
}

void TaskBar::run(const QString& title, std::function<Continuation(const Progress&)> work,
                  OutOfMemoryHandler onOutOfMemory) {
    const auto task = tasks_.emplace_back(std::make_shared<Task>());
    task->title = title;
    poll_.start();
    const auto finish = [this, task] {
        std::erase(tasks_, task);
        refresh();
    };
    runInBackground(
        this,
        [finish, task, work = std::move(work)]() -> Continuation {
            const Progress progress([task](double done) {
                task->done = done;
                return !task->cancelled;
            });
            return [finish, next = work(progress)] {
                finish();
                next();
            };
        },
        [finish, onOutOfMemory = std::move(onOutOfMemory)](const Error& error) {
            finish();
            onOutOfMemory(error);
        });
}

void TaskBar::cancelAll() {
    for (const auto& task : tasks_) {
        task->cancelled = true;
    }
}

void TaskBar::refresh() {
    setVisible(isBusy());
    if (!isBusy()) {
        poll_.stop();
        return;
    }
    title_->setText(tasks_.front()->title);
    bar_->setValue(static_cast<int>(tasks_.front()->done * bar_->maximum()));
}

} // namespace carom::editor
