#pragma once

#include "editor/panels/server/problem_rows.h"

#include <QTableView>

namespace carom::editor {

/// Lists the current map's problems. Choosing one points it out; its buttons fix or dismiss it.
class ProblemsPanel : public QTableView {
    Q_OBJECT

public:
    explicit ProblemsPanel(const Options& options);

    /// Null when no map is open.
    void attach(Checker* checker);
    void showDismissed(bool shown);
    const ProblemRows& rows() const { return rows_; }

signals:
    void problemChosen(const carom::Problem& problem);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void reload();
    void sizeButtons();
    void widenRowsWithoutButtons();
    void fold(int row, bool folded);
    void choose(int row);
    void press(int row, int column);

    ProblemRows rows_;
    Checker* checker_ = nullptr;
    std::unique_ptr<QObject> subscription_;
    bool showsDismissed_ = false;
    bool isReloading_ = false;
};

} // namespace carom::editor
