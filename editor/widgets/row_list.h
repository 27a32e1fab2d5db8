#pragma once

class QString;
class QTableView;

/// A table that looks like a plain list: a sentence on each row, and buttons in the columns after it.
namespace carom::editor {

/// Call it once the table has its model. `rowHeight` is in pixels.
void setUpRowList(QTableView& table, int sentenceColumn, int rowHeight);

/// Says why the list is empty. Call it from the table's paint event.
void paintEmptyRowList(const QTableView& table, const QString& text);

} // namespace carom::editor
