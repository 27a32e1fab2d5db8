#pragma once

#include <QRectF>

#include <vector>

namespace carom::editor {

/// Tracks the text drawn during one repaint, so that labels avoid each other. In device pixels.
class LabelLayout {
public:
    void clear() { *this = {}; }

    /// Reserves the area of a text that cannot move.
    void take(const QRectF& area);
    /// A mark that the legend must leave in sight.
    void keepInSight(const QRectF& mark) { marks_.push_back(mark); }

    /// Moves a caption a few lines up or down if that avoids an overlap within the view. `downward` is tried
    /// first.
    QRectF placeCaption(const QRectF& wanted, const QRectF& view, bool downward);
    /// Stacks an info box on the others, from an edge of `within`. A box at the bottom moves to another
    /// corner if it would hide a mark.
    QRectF placeInfoBox(QSizeF size, const QRectF& within, Qt::Edge edge);

private:
    QRectF stacked(QRectF infoBox, Qt::Edge edge) const;

    std::vector<QRectF> texts_;
    std::vector<QRectF> infoBoxes_;
    std::vector<QRectF> marks_;
};

} // namespace carom::editor
