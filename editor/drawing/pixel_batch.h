#pragma once

#include <QImage>

#include <algorithm>

class QPainter;

namespace carom::editor {

/// Gathers small marks in an image by writing its pixels, at a fifth of the cost of a QPainter call each.
class PixelBatch {
public:
    void resize(QSize size);

    /// The rectangle must lie within the image.
    void fill(const QRect& area, QRgb colour) {
        const QRgb pixel = qAlpha(colour) == 255 ? colour : qPremultiply(colour);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            std::fill_n(pixels_ + y * stride_ + area.left(), area.width(), pixel);
        }
        top_ = std::min(top_, area.top());
        bottom_ = std::max(bottom_, area.bottom());
    }

    /// For short lines: it visits every pixel of the line, in the image or not.
    void line(QPointF from, QPointF to, QRgb colour);

    /// Draws what was gathered, and starts afresh.
    void flush(QPainter& painter);

private:
    QImage image_;
    QRgb* pixels_ = nullptr;
    std::ptrdiff_t stride_ = 0;
    /// The rows that hold marks.
    int top_ = std::numeric_limits<int>::max();
    int bottom_ = -1;
};

} // namespace carom::editor
