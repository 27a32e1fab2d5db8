#pragma once

#include "tests/editor/editor_driver.h"

#include <QTableView>

namespace carom::editor {

/// A box of 2 × 2 m.
inline QString crateAt(int id, int x, int z) {
    return QString(R"({"id": %1, "type": "crate", "bounds": {"min": {"x": %2, "y": 0, "z": %3},
        "max": {"x": %4, "y": 2, "z": %5}}})")
        .arg(id)
        .arg(x)
        .arg(z)
        .arg(x + 2)
        .arg(z + 2);
}

/// `more` is further keys of the map, each with a comma after it.
inline QByteArray versionWith(const QStringList& obstacles, const QString& more = {}) {
    return QString(R"({%1 "startPoint": {"x": 1, "z": 5}, "endPoint": {"x": 17, "z": 5}, "obstacles": [%2]})")
        .arg(more, obstacles.join(", "))
        .toUtf8();
}

/// Null if the map has no such object.
inline ObjectPtr objectWithId(const Map& map, int id) {
    const auto found = std::ranges::find(map.objects, ObjectId{id}, &MapObject::id);
    return found == map.objects.end() ? nullptr : *found;
}

/// The first row whose sentence holds the words, or -1.
inline int rowSaying(const QTableView& list, const QString& words) {
    for (int row = 0; row < list.model()->rowCount(); ++row) {
        if (list.model()->index(row, 0).data().toString().contains(words)) {
            return row;
        }
    }
    return -1;
}

inline void clickCellOfRow(EditorDriver& editor, QTableView& list, const QString& words, int column) {
    const QModelIndex cell = list.model()->index(rowSaying(list, words), column);
    QVERIFY2(cell.isValid(), qPrintable(words));
    list.scrollTo(cell);
    QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, {},
                      list.viewport()->mapTo(&editor.window(), list.visualRect(cell).center()));
}

} // namespace carom::editor
