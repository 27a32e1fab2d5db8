#include "editor/drawing/label_layout.h"

#include <algorithm>
#include <optional>

namespace carom::editor {
namespace {

auto firstUnder(const QRectF& area, const std::vector<QRectF>& taken) {
    return std::ranges::find_if(taken, [&](const QRectF& other) { return other.intersects(area); });
}

/// Moves an area towards an edge of the view until it overlaps nothing.
QRectF movedPast(QRectF area, const std::vector<QRectF>& taken, Qt::Edge towards, double gap) {
    for (auto other = firstUnder(area, taken); other != taken.end(); other = firstUnder(area, taken)) {
        switch (towards) {
        case Qt::TopEdge:
            area.moveBottom(other->top() - gap);
            break;
        case Qt::BottomEdge:
            area.moveTop(other->bottom() + gap);
            break;
        case Qt::LeftEdge:
            area.moveRight(other->left() - gap);
            break;
        case Qt::RightEdge:
            area.moveLeft(other->right() + gap);
            break;
        }
    }
    return area;
}

QRectF pushedInto(QRectF area, const QRectF& view) {
    area.moveTo(std::max(view.left(), std::min(area.left(), view.right() - area.width())),
                std::max(view.top(), std::min(area.top(), view.bottom() - area.height())));
    return area;
}

/// The least move that frees a caption. The way that it prefers counts for less.
std::optional<QRectF> freePlaceFor(const LabelLayout::Caption& caption, const std::vector<QRectF>& taken,
                                   const QRectF& view, double reach) {
    const QRectF wanted = pushedInto(caption.area, view);
    const QRectF around = wanted.adjusted(-reach, -reach, reach, reach);
    std::vector<QRectF> near;
    std::ranges::copy_if(taken, std::back_inserter(near),
                         [&](const QRectF& other) { return other.intersects(around); });
    const Qt::Edge preferred = caption.movesDown ? Qt::BottomEdge : Qt::TopEdge;
    std::optional<QRectF> best;
    double least = 0;
    for (const Qt::Edge way : {Qt::TopEdge, Qt::BottomEdge, Qt::LeftEdge, Qt::RightEdge}) {
        const QRectF moved = movedPast(wanted, near, way, 1);
        const double travel = (moved.topLeft() - wanted.topLeft()).manhattanLength();
        const double cost = way == preferred ? travel / 3 : travel;
        if (travel <= reach && pushedInto(moved, view) == moved && (!best || cost < least)) {
            best = moved;
            least = cost;
        }
    }
    return best;
}

} // namespace

void LabelLayout::keepClear(const QRectF& area) {
    // With more, they hide each other anyway.
    constexpr std::size_t maxAreas = 4000;
    if (clear_.size() < maxAreas) {
        clear_.push_back(area);
    }
}

QRectF LabelLayout::placeBadge(const QRectF& wanted, const QRectF& view) {
    constexpr double gap = 4;
    const QRectF inView = pushedInto(wanted, view);
    QRectF area = inView;
    double least = std::numeric_limits<double>::infinity();
    for (const Qt::Edge way : {Qt::BottomEdge, Qt::TopEdge, Qt::RightEdge, Qt::LeftEdge}) {
        const QRectF moved = movedPast(inView, boxes_, way, gap);
        if (const double travel = (moved.topLeft() - inView.topLeft()).manhattanLength();
            travel < least && pushedInto(moved, view) == moved) {
            area = moved;
            least = travel;
        }
    }
    clear_.push_back(area);
    return area;
}

QRectF LabelLayout::placeInfoBox(QSizeF size, const QRectF& within, Qt::Edge edge) {
    constexpr double gap = 4;
    const auto inCorner = [&](Qt::Edge level, Qt::Edge side) {
        const QPointF corner(side == Qt::LeftEdge ? within.left() : within.right() - size.width(),
                             level == Qt::TopEdge ? within.top() : within.bottom() - size.height());
        return movedPast({corner, size}, boxes_, level == Qt::TopEdge ? Qt::BottomEdge : Qt::TopEdge, gap);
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
    // In a view that is too narrow or too low, the stack would leave it.
    infoBox = pushedInto(infoBox, within);
    boxes_.push_back(infoBox);
    return infoBox;
}

void LabelLayout::addCaption(Caption caption) {
    // With more, nothing can be read anyway.
    constexpr std::size_t maxCaptions = 300;
    if (captions_.size() < maxCaptions) {
        captions_.push_back(std::move(caption));
    }
}

std::vector<LabelLayout::Caption> LabelLayout::placeCaptions(const QRectF& view, double reach) const {
    std::vector<QRectF> taken = boxes_;
    taken.insert(taken.end(), clear_.begin(), clear_.end());
    std::vector<Caption> placed;
    for (const Caption& caption : captions_) {
        if (const std::optional<QRectF> area = freePlaceFor(caption, taken, view, reach)) {
            taken.push_back(*area);
            placed.emplace_back(caption).area = *area;
        }
    }
    return placed;
}

} // namespace carom::editor
