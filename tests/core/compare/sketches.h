#pragma once

#include "tests/core/compare/branches.h"

#include <QRegularExpression>

/// Short ways to write small maps.
namespace carom::test {

/// JSON with single quotes, in which BOX(x, width) is the bounds of a box 1 m deep.
inline Map mapFromSketch(QString members) {
    static const QRegularExpression box("BOX[(]([-0-9.]+), ([0-9.]+)[)]");
    for (auto found = box.match(members); found.hasMatch(); found = box.match(members)) {
        members.replace(found.captured(),
                        QString("'bounds': {'min': {'x': %1}, 'max': {'x': %2, 'y': 2, 'z': 1}}")
                            .arg(found.captured(1))
                            .arg(found.captured(1).toDouble() + found.captured(2).toDouble()));
    }
    return mapFromText(
        QString("{'endPoint': {}%1%2}").arg(members.isEmpty() ? "" : ", ", members).replace('\'', '"'));
}

inline QString wallSketch(const QString& members) {
    return QString("'obstacles': [{'id': 1, %1}]").arg(members);
}

inline QString lineSketch(const QString& members) {
    return wallSketch(
        QString("'carom': {'shape': {'kind': 'wall', 'points': [{'x': 0, 'z': 0}, {'x': 20, 'z': 0}], %1}}")
            .arg(members));
}

inline QString gridSketch(int width, const QString& row, double cellSize = 1) {
    return QString("'terrain': {'width': %1, 'height': 1, 'cellSize': %2, 'data': [[%3]]}")
        .arg(width)
        .arg(cellSize)
        .arg(row);
}

inline QString ruleSketch(const QString& members) {
    return QString("'carom': {'rules': [{'a': 'player', 'b': 'coin', %1}]}").arg(members);
}

} // namespace carom::test
