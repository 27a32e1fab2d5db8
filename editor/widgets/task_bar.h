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

    /// Cancelling makes the progress say stop; the continuation runs all the same.
    void run(const QString& title, std::function<Continuation(const Progress&)> work, Rescue rescue);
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
