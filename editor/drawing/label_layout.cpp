#include "editor/drawing/label_layout.h"

#include <algorithm>

namespace carom::editor {
namespace {

auto firstUnder(const QRectF& area, const std::vector<QRectF>& taken) {
    return std::ranges::find_if(taken, [&](const QRectF& other) { return other.intersects(area); });
}

/// Moves an area up or down past what it overlaps, at most so many times.
QRectF movedPast(QRectF area, const std::vector<QRectF>& taken, bool downward, double gap,
                 std::size_t moves) {
    for (auto other = firstUnder(area, taken); other != taken.end() && moves > 0;
         other = firstUnder(area, taken), --moves) {
        downward ? area.moveTop(other->bottom() + gap) : area.moveBottom(other->top() - gap);
    }
    return area;
}

} // namespace

void LabelLayout::take(const QRectF& area) {
    // With more, nothing can be read anyway.
    constexpr std::size_t maxTexts = 300;
    if (texts_.size() < maxTexts) {
        texts_.push_back(area);
    }
}

QRectF LabelLayout::placeCaption(const QRectF& wanted, const QRectF& view, bool downward) {
    constexpr std::size_t maxMoves = 3;
    QRectF area = wanted;
    for (const bool down : {downward, !downward}) {
        if (const QRectF moved = movedPast(wanted, texts_, down, 1, maxMoves);
            firstUnder(moved, texts_) == texts_.end() && moved.top() >= view.top() &&
            moved.bottom() <= view.bottom()) {
            area = moved;
            break;
        }
    }
    take(area);
    return area;
}

QRectF LabelLayout::stacked(QRectF infoBox, Qt::Edge edge) const {
    constexpr double gap = 4;
    constexpr std::size_t maxCaptions = 3;
    // A box at the bottom also moves up past a few captions. The score, at the top, must not move during
    // play.
    if (edge == Qt::BottomEdge) {
        const QRectF raised = movedPast(infoBox, texts_, false, gap, infoBoxes_.size() + maxCaptions);
        if (raised.top() >= 0 && firstUnder(raised, texts_) == texts_.end()) {
            return raised;
        }
    }
    return movedPast(infoBox, infoBoxes_, edge == Qt::TopEdge, gap, infoBoxes_.size());
}

QRectF LabelLayout::placeInfoBox(QSizeF size, const QRectF& within, Qt::Edge edge) {
    const auto inCorner = [&](Qt::Edge level, Qt::Edge side) {
        const QPointF corner(side == Qt::LeftEdge ? within.left() : within.right() - size.width(),
                             level == Qt::TopEdge ? within.top() : within.bottom() - size.height());
        return stacked({corner, size}, level);
    };
    QRectF infoBox = inCorner(edge, Qt::LeftEdge);
    if (edge == Qt::BottomEdge) {
        for (const QRectF& other :
             {infoBox, inCorner(Qt::BottomEdge, Qt::RightEdge), inCorner(Qt::TopEdge, Qt::RightEdge),
              inCorner(Qt::TopEdge, Qt::LeftEdge)}) {
            if (firstUnder(other, marks_) == marks_.end()) {
                infoBox = other;
                break;
            }
        }
    }
    infoBoxes_.push_back(infoBox);
    texts_.push_back(infoBox);
    return infoBox;
}

} // namespace carom::editor
