#include "editor/panels/server/problems_panel.h"

#include "core/checks/dismissal.h"
#include "core/checks/fix_all.h"
#include "editor/base/text.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace carom::editor {
namespace {

std::ptrdiff_t countWithFix(const Phrase& label, std::span<const Problem> problems) {
    return std::ranges::count_if(problems, [&](const Problem& problem) {
        return std::ranges::any_of(problem.fixes,
                                   [&](const Fix& fix) { return fix.label.code == label.code; });
    });
}

std::optional<int> buttonOfKey(int key) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        return ProblemRows::FixButton;
    }
    return key == Qt::Key_Delete || key == Qt::Key_Backspace ? std::optional<int>(ProblemRows::DismissButton)
                                                             : std::nullopt;
}

} // namespace

ProblemsPanel::ProblemsPanel(const Options& options) {
    setAccessibleName(tr("Problems"));
    setModel(&rows_);
    setItemDelegate(new ProblemDelegate(rows_, options, this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(40);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 2);
    horizontalHeader()->setSectionResizeMode(ProblemRows::Sentence, QHeaderView::Stretch);
    setColumnWidth(ProblemRows::FixButton, 136);
    setColumnWidth(ProblemRows::DismissButton, 72);

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                // A press on a button must not move the view or the selection.
                if (index.isValid() && !isReloading_ && QGuiApplication::mouseButtons() == Qt::NoButton) {
                    choose(index.row());
                }
            });
    connect(&rows_, &QAbstractItemModel::modelReset, this, &ProblemsPanel::widenRowsWithoutButtons);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { press(index.row(), index.column()); });
}

QSize ProblemsPanel::sizeHint() const {
    return {400, verticalHeader()->defaultSectionSize() * 9 / 4};
}

void ProblemsPanel::attach(Checker* checker) {
    checker_ = checker;
    subscription_ = std::make_unique<QObject>();
    if (checker) {
        connect(checker, &Checker::problemsChanged, subscription_.get(), [this] { reload(); });
        connect(checker, &Checker::changed, subscription_.get(), [this] { viewport()->update(); });
    }
    rows_.show(checker_, showsDismissed_);
}

void ProblemsPanel::showDismissed(bool shown) {
    showsDismissed_ = shown;
    reload();
}

void ProblemsPanel::reload() {
    const int row = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    isReloading_ = true;
    rows_.show(checker_, showsDismissed_);
    // Keep the keyboard on the same row, which now holds the next problem.
    if (hasFocus() && row >= 0) {
        setCurrentIndex(rows_.index(std::min(row, rows_.rowCount() - 1), ProblemRows::Sentence));
    }
    verticalScrollBar()->setValue(scrolled);
    isReloading_ = false;
}

void ProblemsPanel::widenRowsWithoutButtons() {
    clearSpans();
    for (int row = 0; row < rows_.rowCount(); ++row) {
        if (const Problem* problem = rows_.problemAt(row);
            problem == nullptr || (problem->fixes.empty() && !canBeDismissed(*problem))) {
            setSpan(row, ProblemRows::Sentence, 1, ProblemRows::ColumnCount);
        }
    }
}

void ProblemsPanel::choose(int row) {
    if (const Problem* problem = rows_.problemAt(row)) {
        checker_->setHighlight(problem->place);
        emit problemChosen(*problem);
    }
}

void ProblemsPanel::press(int row, int column) {
    const QString label = rows_.index(row, column).data().toString();
    if (column == ProblemRows::Sentence || label.isEmpty()) {
        choose(row);
    } else if (column == ProblemRows::FixButton) {
        checker_->fix(label, {rows_.problemAt(row)->fixes.front()});
    } else if (checker_->isCurrent()) {
        checker_->dismiss(std::array{*rows_.problemAt(row)}, !rows_.isDismissedAt(row));
    }
}

bool ProblemsPanel::event(QEvent* event) {
    // Here Delete dismisses, and must not delete the objects that the problem selected.
    if (event->type() == QEvent::ShortcutOverride && buttonOfKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void ProblemsPanel::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<int> button = buttonOfKey(event->key()); button && currentIndex().isValid()) {
        press(currentIndex().row(), *button);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (checker_ != nullptr && rows_.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(14, 4, -14, 0),
                         checker_->checked() ? tr("No problems.") : tr("Checking…"));
    }
}

void ProblemsPanel::contextMenuEvent(QContextMenuEvent* event) {
    const int row =
        (event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex()).row();
    if (row < 0 || !rows_.problemAt(row) || !checker_->isCurrent()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(checker_, &Checker::problemsChanged, menu, &QMenu::close);
    const Problem problem = *rows_.problemAt(row);
    const std::vector<Problem> alike = rows_.problemsLike(row);
    for (const Fix& fix : problem.fixes) {
        const QString label = coreText(fix.label.english);
        menu->addAction(label, checker_, [checker = checker_, label, fix] { checker->fix(label, {fix}); });
        if (const std::ptrdiff_t count = countWithFix(fix.label, alike); count > 1) {
            menu->addAction(tr("%1: All %L2 of This Kind").arg(label).arg(count), checker_,
                            [checker = checker_, label, all = fixForAllLike(problem, fix.label)] {
                                checker->fix(label, {all});
                            });
        }
    }
    if (canBeDismissed(problem)) {
        const bool dismiss = !rows_.isDismissedAt(row);
        menu->addSeparator();
        menu->addAction(
            dismiss ? tr("Dismiss") : tr("Restore"), checker_,
            [checker = checker_, problem, dismiss] { checker->dismiss(std::array{problem}, dismiss); });
        if (alike.size() > 1) {
            menu->addAction(
                (dismiss ? tr("Dismiss All %L1 of This Kind") : tr("Restore All %L1 of This Kind"))
                    .arg(alike.size()),
                checker_, [checker = checker_, alike, dismiss] { checker->dismiss(alike, dismiss); });
        }
    }
    menu->isEmpty() ? menu->deleteLater() : menu->popup(event->globalPos());
}

} // namespace carom::editor
