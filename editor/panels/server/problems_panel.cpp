#include "editor/panels/server/problems_panel.h"

#include "core/checks/dismissal.h"
#include "editor/base/text.h"
#include "editor/widgets/row_list.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include <ranges>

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
    setUpRowList(*this, ProblemRows::Sentence, 2 * fontMetrics().lineSpacing() + 2);
    setVerticalScrollMode(ScrollPerPixel);
    sizeButtons();

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                // A press on a button must not move the view or the selection.
                if (index.isValid() && !isReloading_ && QGuiApplication::mouseButtons() == Qt::NoButton) {
                    choose(index.row());
                }
            });
    connect(&rows_, &QAbstractItemModel::modelReset, this, &ProblemsPanel::widenRowsWithoutButtons);
    connect(&rows_, &QAbstractItemModel::modelReset, this, &ProblemsPanel::sizeButtons);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { press(index.row(), index.column()); });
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

void ProblemsPanel::sizeButtons() {
    const bool hasSecondFixes = std::ranges::any_of(std::views::iota(0, rows_.rowCount()), [this](int row) {
        return rows_.at(row).fixIn(ProblemRows::DismissButton) != nullptr;
    });
    setColumnWidth(ProblemRows::FixButton, 164);
    setColumnWidth(ProblemRows::DismissButton, hasSecondFixes ? 124 : 92);
}

void ProblemsPanel::widenRowsWithoutButtons() {
    clearSpans();
    for (int row = 0; row < rows_.rowCount(); ++row) {
        if (const Problem* problem = rows_.at(row).problem;
            problem == nullptr || (problem->fixes.empty() && !canBeDismissed(*problem))) {
            setSpan(row, ProblemRows::Sentence, 1, ProblemRows::ColumnCount);
        }
    }
}

void ProblemsPanel::fold(int row, bool folded) {
    rows_.setFolded(rows_.at(row), folded);
    reload();
}

void ProblemsPanel::choose(int row) {
    if (const Problem* problem = rows_.at(row).problem; problem != nullptr && !rows_.at(row).isHeading()) {
        checker_->setHighlight(problem->place);
        emit problemChosen(*problem);
    }
}

void ProblemsPanel::press(int row, int column) {
    const ProblemRows::Row pressed = rows_.at(row);
    if (column == ProblemRows::Sentence || rows_.index(row, column).data().toString().isEmpty()) {
        pressed.isHeading() ? fold(row, !pressed.isFolded) : choose(row);
    } else if (const Fix* fix = pressed.fixIn(column)) {
        checker_->fix({*pressed.problem, fix->label,
                       pressed.isHeading() ? FixRequest::Scope::AllOfItsKind : FixRequest::Scope::One,
                       pressed.isDismissed});
    } else {
        checker_->dismiss(pressed.isHeading() ? rows_.problemsLike(row) : std::vector{*pressed.problem},
                          !pressed.isDismissed);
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
    const int row = currentIndex().row();
    const bool isSideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (const std::optional<int> button = buttonOfKey(event->key()); button && row >= 0) {
        // A merge conflict has a second fix in place of Dismiss. Shift+Enter makes it, and Delete must not.
        if (rows_.at(row).fixIn(ProblemRows::DismissButton) == nullptr) {
            press(row, *button);
        } else if (button == ProblemRows::FixButton) {
            press(row, event->modifiers().testFlag(Qt::ShiftModifier) ? ProblemRows::DismissButton : *button);
        }
    } else if (isSideways && row >= 0 && rows_.at(row).isHeading()) {
        fold(row, event->key() == Qt::Key_Left);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (checker_ != nullptr && rows_.rowCount() == 0) {
        paintEmptyRowList(*this, checker_->checked() ? tr("No problems.") : tr("Checking…"));
    }
}

void ProblemsPanel::contextMenuEvent(QContextMenuEvent* event) {
    const int row =
        (event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex()).row();
    if (row < 0 || !rows_.at(row).problem) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Problem problem = *rows_.at(row).problem;
    const bool isOne = !rows_.at(row).isHeading();
    const bool isDismissed = rows_.at(row).isDismissed;
    const std::vector<Problem> alike = rows_.problemsLike(row);
    const auto addFix = [&](const QString& text, const Fix& fix, FixRequest::Scope scope) {
        menu->addAction(text, checker_,
                        [checker = checker_, request = FixRequest{problem, fix.label, scope, isDismissed}] {
                            checker->fix(request);
                        });
    };
    const auto addDismissal = [&](const QString& text, const std::vector<Problem>& problems) {
        menu->addAction(text, checker_, [checker = checker_, problems, isDismissed] {
            checker->dismiss(problems, !isDismissed);
        });
    };
    for (const Fix& fix : problem.fixes) {
        const QString label = coreText(fix.label.english);
        if (isOne) {
            addFix(label, fix, FixRequest::Scope::One);
        }
        if (const std::ptrdiff_t count = countWithFix(fix.label, alike); count > 1 || !isOne) {
            addFix(tr("%1: All %L2 of This Kind").arg(label).arg(count), fix,
                   FixRequest::Scope::AllOfItsKind);
        }
    }
    menu->addSeparator();
    if (canBeDismissed(problem) && isOne) {
        addDismissal(isDismissed ? tr("Restore") : tr("Dismiss"), {problem});
    }
    if (canBeDismissed(problem) && alike.size() > 1) {
        addDismissal((isDismissed ? tr("Restore All %L1 of This Kind") : tr("Dismiss All %L1 of This Kind"))
                         .arg(alike.size()),
                     alike);
    }
    menu->isEmpty() ? menu->deleteLater() : menu->popup(event->globalPos());
}

} // namespace carom::editor
