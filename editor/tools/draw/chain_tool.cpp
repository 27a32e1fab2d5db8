#include "editor/tools/draw/chain_tool.h"

#include "editor/base/text.h"

namespace carom::editor {

bool ChainTool::doubleClick(const Pointer& /*pointer*/) {
    if (points_.size() > 1) {
        tryToFinish();
    }
    return true;
}

bool ChainTool::wantsKey(int key) const {
    return isUnfinished() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace ||
                              key == Qt::Key_Delete);
}

void ChainTool::pressKey(int key) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        tryToFinish();
    } else {
        points_.pop_back();
    }
}

void ChainTool::addPoint(Vec2 point) {
    if (points_.empty() || points_.back() != point) {
        points_.push_back(point);
    }
}

void ChainTool::tryToFinish() {
    if (finish()) {
        points_.clear();
    }
}

SnappedPoint ChainTool::nextPoint(const Pointer& pointer) const {
    return points_.empty() ? snapPoint(context(), pointer)
                           : snapPointFrom(context(), points_.back(), pointer);
}

void ChainTool::paintChain(Painter& painter, const std::optional<SnappedPoint>& next, QRgb nextColour) const {
    for (std::size_t i = 1; i < points_.size(); ++i) {
        painter.line(points_[i - 1], points_[i], {painter.theme().accent, 2});
    }
    if (next) {
        paintSnappedPoint(painter, *next);
    }
    if (next && !points_.empty()) {
        painter.line(points_.back(), next->at, {nextColour, 2, true});
        painter.badge(next->at, lengthText(length(next->at - points_.back())), Qt::AlignBottom, 18);
    }
    for (const Vec2 point : points_) {
        painter.handle(point);
    }
}

} // namespace carom::editor
