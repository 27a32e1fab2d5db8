#pragma once

#include <QRectF>

#include <vector>

namespace carom::editor {

/// What the layers of one repaint have written where, so that later text keeps off it. In device pixels.
class LabelLayout {
public:
    void clear() { *this = {}; }

    /// For text that cannot give way.
    void take(const QRectF& area);
    /// A mark that the legend must leave in sight.
    void keepInSight(const QRectF& mark) { marks_.push_back(mark); }

    /// Moves it a few lines up or down, if that frees it within the view. `downward` is the way to try first.
    QRectF placeCaption(const QRectF& wanted, const QRectF& view, bool downward);
    /// Stacks it on the other plates, from an edge of `within`. One at the bottom takes another corner
    /// rather than hide a mark.
    QRectF placePlate(QSizeF size, const QRectF& within, Qt::Edge edge);

private:
    QRectF stacked(QRectF plate, Qt::Edge edge) const;

    std::vector<QRectF> texts_;
    std::vector<QRectF> plates_;
    std::vector<QRectF> marks_;
};

} // namespace carom::editor
