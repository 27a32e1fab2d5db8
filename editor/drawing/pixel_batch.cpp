#include "editor/drawing/pixel_batch.h"

#include <QPainter>

#include <cmath>

namespace carom::editor {

void PixelBatch::resize(QSize size) {
    if (image_.size() != size) {
        image_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        image_.fill(0);
        pixels_ = reinterpret_cast<QRgb*>(image_.bits());
        stride_ = size.width();
    }
}

void PixelBatch::line(QPointF from, QPointF to, QRgb colour) {
    const QPointF whole = to - from;
    const int steps = 1 + static_cast<int>(std::max(std::abs(whole.x()), std::abs(whole.y())));
    const QPointF step = whole / steps;
    const QSize size = image_.size();
    for (int i = 0; i <= steps; ++i, from += step) {
        if (from.x() >= 0 && from.y() >= 0 && from.x() < size.width() && from.y() < size.height()) {
            fill(QRect(static_cast<int>(from.x()), static_cast<int>(from.y()), 1, 1), colour);
        }
    }
}

void PixelBatch::flush(QPainter& painter) {
    if (top_ > bottom_) {
        return;
    }
    const QRect rows(0, top_, image_.width(), bottom_ - top_ + 1);
    painter.drawImage(rows.topLeft(), image_, rows);
    std::fill_n(pixels_ + top_ * stride_, rows.height() * stride_, 0);
    top_ = std::numeric_limits<int>::max();
    bottom_ = -1;
}

} // namespace carom::editor
