#pragma once

#include <QRectF>
#include <QRgb>
#include <QString>

#include <vector>

namespace carom::editor {

/// Tracks what is drawn during one repaint, so that no text lies under anything else. In device pixels.
class LabelLayout {
public:
    struct Caption {
        QRectF area;
        QString text;
        QRgb colour = 0;
        /// The way that it tries first, if it has to move.
        bool movesDown = false;
    };

    void clear() { *this = {}; }

    /// Something that hides the map, such as a ruler or the minimap. All text avoids it.
    void cover(const QRectF& area) { boxes_.push_back(area); }
    /// Something that captions avoid, such as a handle or a piece of an arrow.
    void keepClear(const QRectF& area);
    /// A mark that the legend must leave in sight.
    void keepInSight(const QRectF& mark) { marks_.push_back(mark); }

    /// Moves a badge down or up, off what covers the map.
    QRectF placeBadge(const QRectF& wanted, const QRectF& view);
    /// Stacks an info box on the others, from an edge of `within`. A box at the bottom moves to another
    /// corner if it would hide a mark.
    QRectF placeInfoBox(QSizeF size, const QRectF& within, Qt::Edge edge);

    /// Captions wait until all else is drawn.
    void addCaption(Caption caption);
    /// Moves each caption up to `reach` pixels to a free place in the view, and leaves out those that have
    /// none. The earlier ones choose first.
    std::vector<Caption> placeCaptions(const QRectF& view, double reach) const;

private:
    /// Covers and info boxes.
    std::vector<QRectF> boxes_;
    std::vector<QRectF> clear_;
    std::vector<QRectF> marks_;
    std::vector<Caption> captions_;
};

} // namespace carom::editor
