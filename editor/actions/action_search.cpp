#include "editor/actions/action_search.h"

#include "editor/base/text.h"

#include <QApplication>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace carom::editor {

ActionSearch::ActionSearch(QMainWindow& window)
    : QFrame(&window), before_(QApplication::focusWidget()), query_(new QLineEdit),
      results_(new QTreeWidget) {
    setObjectName("actionSearch");
    setAttribute(Qt::WA_DeleteOnClose);
    query_->setPlaceholderText(tr("Search actions"));
    query_->setAccessibleName(tr("Search actions"));
    results_->setAccessibleName(tr("Matching actions"));
    results_->setColumnCount(3);
    results_->setHeaderHidden(true);
    results_->setRootIsDecorated(false);
    results_->setFocusPolicy(Qt::NoFocus);
    results_->setFrameShape(NoFrame);
    results_->header()->setStretchLastSection(false);
    results_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    results_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(query_);
    column->addWidget(results_);
    resize(560, 400);
    move((window.width() - width()) / 2, 80);

    collect(window.menuBar()->actions(), {});
    search({});
    connect(query_, &QLineEdit::textChanged, this, &ActionSearch::search);
    connect(results_, &QTreeWidget::itemClicked, this, &ActionSearch::runCurrent);
    query_->setContextMenuPolicy(Qt::NoContextMenu);
    query_->installEventFilter(this);
    query_->setFocus();
}

bool ActionSearch::eventFilter(QObject* query, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        close();
    } else if (event->type() == QEvent::ShortcutOverride) {
        // Disable the window's shortcuts while the search is open.
        event->accept();
        return true;
    }
    return QFrame::eventFilter(query, event);
}

void ActionSearch::leave() {
    if (before_) {
        before_->setFocus();
    }
    close();
}

void ActionSearch::collect(const QList<QAction*>& actions, const QString& menu) {
    for (QAction* action : actions) {
        if (const QMenu* inner = action->menu()) {
            collect(inner->actions(),
                    menu.isEmpty() ? commandName(*action) : tr("%1 ▸ %2").arg(menu, commandName(*action)));
        } else if (!action->isSeparator()) {
            entries_.push_back({action, menu, entries_.size()});
        }
    }
}

void ActionSearch::search(const QString& text) {
    const QStringList words = text.simplified().split(' ', Qt::SkipEmptyParts);
    const auto holdsEveryWord = [&](const QString& name) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<Entry> found;
    std::ranges::copy_if(entries_, std::back_inserter(found), [&](const Entry& entry) {
        // Object names are English, so the manual's words match in any interface language.
        return holdsEveryWord(entry.menu + ' ' + commandName(*entry.action)) ||
               holdsEveryWord(entry.action->objectName());
    });
    std::ranges::sort(found, {}, [&](const Entry& entry) {
        const QString name = commandName(*entry.action);
        return std::tuple(!entry.action->isEnabled(), !name.startsWith(text, Qt::CaseInsensitive),
                          !holdsEveryWord(name), entry.order);
    });
    results_->clear();
    for (const Entry& entry : found) {
        auto* item =
            new QTreeWidgetItem(results_, {commandName(*entry.action), entry.menu,
                                           entry.action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(entry.action));
        item->setForeground(1, QGuiApplication::palette().placeholderText());
        item->setDisabled(!entry.action->isEnabled());
    }
    if (found.empty()) {
        (new QTreeWidgetItem(results_, {tr("No action matches")}))->setDisabled(true);
    }
    results_->setCurrentItem(results_->topLevelItem(0));
}

void ActionSearch::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        runCurrent();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        QTreeWidgetItem* current = results_->currentItem();
        QTreeWidgetItem* next =
            key == Qt::Key_Up ? results_->itemAbove(current) : results_->itemBelow(current);
        results_->setCurrentItem(next && !next->isDisabled() ? next : current);
    } else if (key == Qt::Key_Escape) {
        leave();
    }
}

void ActionSearch::runCurrent() {
    const QTreeWidgetItem* item = results_->currentItem();
    if (item && !item->isDisabled()) {
        auto* action = item->data(0, Qt::UserRole).value<QAction*>();
        leave();
        // Deferred until the focus has returned to the widget that the command acts on.
        QTimer::singleShot(0, action, &QAction::trigger);
    }
}

} // namespace carom::editor
