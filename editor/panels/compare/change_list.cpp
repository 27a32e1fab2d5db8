#include "editor/panels/compare/change_list.h"

#include "core/compare/changes.h"
#include "editor/widgets/row_list.h"
#include "editor/workspace/map_tab.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace carom::editor {

ChangeList::ChangeList(const Options& options) {
    setAccessibleName(tr("List of changes"));
    setModel(&rows_);
    setItemDelegate(new ChangeDelegate(rows_, options, this));
    setUpRowList(*this, ChangeRows::Sentence, std::max(fontMetrics().height() + 6, 27));
    setColumnWidth(ChangeRows::TakeBackButton, 104);

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                // A press on a button must not move the view or the selection.
                if (index.isValid() && !isReloading_ && QGuiApplication::mouseButtons() == Qt::NoButton) {
                    choose(index.row());
                }
            });
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { press(index.row(), index.column()); });
}

void ChangeList::attach(MapTab* tab) {
    tab_ = tab;
    subscription_ = std::make_unique<QObject>();
    if (tab) {
        connect(&tab->comparison(), &Comparison::listChanged, subscription_.get(), [this] { reload(); });
        connect(&tab->comparison(), &Comparison::changed, subscription_.get(),
                [this] { viewport()->update(); });
    }
    rows_.show(tab ? &tab->comparison() : nullptr);
}

void ChangeList::reload() {
    const int row = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    isReloading_ = true;
    rows_.show(&tab_->comparison());
    // Keep the keyboard on the same row, which now holds the next change.
    if (hasFocus() && row >= 0) {
        setCurrentIndex(rows_.index(std::min(row, rows_.rowCount() - 1), ChangeRows::Sentence));
    }
    verticalScrollBar()->setValue(scrolled);
    isReloading_ = false;
}

void ChangeList::choose(int row) {
    const MapChange& change = rows_.at(row);
    const bool isInMap = change.subject == Subject::Object && change.after != nullptr;
    tab_->document().select(isInMap ? Selection{change.after->key} : Selection());
    tab_->comparison().setHighlight(change.place);
    if (change.place) {
        tab_->canvas().pointOutWhole(*change.place);
    }
}

void ChangeList::press(int row, int column) {
    if (column == ChangeRows::TakeBackButton && rows_.at(row).takeBack) {
        tab_->comparison().takeBack(row);
    } else {
        choose(row);
    }
}

void ChangeList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        press(currentIndex().row(), ChangeRows::TakeBackButton);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ChangeList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (tab_ != nullptr && rows_.rowCount() == 0) {
        paintEmptyRowList(*this, tab_->comparison().ghosts() ? tr("No changes.") : tr("Comparing…"));
    }
}

} // namespace carom::editor
