#pragma once

#include "core/base/progress.h"
#include "editor/base/background.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QLabel;
class QProgressBar;

namespace carom::editor {

/// Runs long work in the background, and shows its progress with a button that cancels it.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    TaskBar();
    ~TaskBar() override;

    /// After a cancel, Progress::reach returns false. The continuation still runs.
    void run(const QString& title, std::function<Continuation(const Progress&)> work,
             OutOfMemoryHandler onOutOfMemory);
    void cancelAll();
    bool isBusy() const { return !tasks_.empty(); }

private:
    struct Task;

    void refresh();

    std::vector<std::shared_ptr<Task>> tasks_;
    QLabel* title_;
    QProgressBar* bar_;
    QTimer poll_;
};

} // namespace carom::editor
