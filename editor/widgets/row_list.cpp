#include "editor/widgets/row_list.h"

#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace carom::editor {

void setUpRowList(QTableView& table, int sentenceColumn, int rowHeight) {
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setMouseTracking(true);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.horizontalHeader()->hide();
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    constexpr int leastRows = 5;
    table.setMinimumHeight(leastRows * table.verticalHeader()->defaultSectionSize());
    table.horizontalHeader()->setSectionResizeMode(sentenceColumn, QHeaderView::Stretch);
}

void paintEmptyRowList(const QTableView& table, const QString& text) {
    QPainter painter(table.viewport());
    painter.setPen(table.palette().placeholderText().color());
    painter.drawText(table.viewport()->rect().adjusted(14, 4, -14, 0), text);
}

} // namespace carom::editor
