#pragma once

#include "editor/drawing/art/drawable_art.h"

#include <cmath>

namespace carom::editor {

/// Where the source's pixels lie on an image.
struct ArtViewpoint {
    /// The image's pixels to one of the source's.
    double scale = 1;
    /// Of the source's 0, 0. It is in whole pixels, so that a pan changes no pixel's colour.
    Vec2 origin;

    /// The first column or row of pixels whose middle lies past a place in the source.
    double columnAt(double x) const { return std::floor(x * scale + 0.5) + origin.x; }
    double rowAt(double z) const { return std::floor(z * scale + 0.5) + origin.z; }
    /// The pixels whose middles lie in the box, as far as they are in `within`.
    QRect pixelsOf(const Aabb& box, const QRect& within) const {
        const auto bound = [](double value, int low, int high) {
            return static_cast<int>(std::max<double>(low, std::min<double>(value, high + 1)));
        };
        return {QPoint(bound(columnAt(box.min.x), within.left(), within.right()),
                       bound(rowAt(box.min.z), within.top(), within.bottom())),
                QPoint(bound(columnAt(box.max.x), within.left(), within.right()) - 1,
                       bound(rowAt(box.max.z), within.top(), within.bottom()) - 1)};
    }
    Vec2 inSource(double column, double row) const { return (Vec2{column, row} - origin) / scale; }

    friend bool operator==(const ArtViewpoint&, const ArtViewpoint&) = default;
};

/// Draws tiles into an area of a premultiplied image, each pixel from the nearest of the tile's. QPainter
/// takes many times as long over a small tile, and leaves seams between scaled ones.
class TileBlitter {
public:
    TileBlitter(QImage& image, const QRect& area, const ArtViewpoint& viewpoint);

    const QRect& area() const { return area_; }
    const ArtViewpoint& viewpoint() const { return viewpoint_; }
    /// True once the area has been covered so many times over that more would freeze the window.
    bool isSpent() const { return pixelsLeft_ < 0; }

    void draw(const DrawableTile& tile, Vec2 at, double opacity);
    /// Columns from `left` up to `right`, and likewise rows, within the area. The colour is premultiplied.
    void fill(int left, int right, int top, int bottom, QRgb colour) {
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                blend(pixels_[y * stride_ + x], colour);
            }
        }
    }

    /// Multiplies all four channels by `share` / 255.
    static QRgb dimmed(QRgb pixel, unsigned share) {
        const auto pair = [share](unsigned channels) {
            const unsigned product = (channels & 0xFF00FFU) * share + 0x800080U;
            return (product + ((product >> 8U) & 0xFF00FFU)) & 0xFF00FF00U;
        };
        return (pair(pixel) >> 8U) | pair(pixel >> 8U);
    }

private:
    static void blend(QRgb& under, QRgb over) {
        if (over >= 0xFF000000U) {
            under = over;
        } else if (over != 0) {
            under = over + dimmed(under, 255 - (over >> 24U));
        }
    }

    void drawUpright(const DrawableTile& tile, const QImage& source, Vec2 at, const QRect& box,
                     unsigned share);
    void drawTurned(const DrawableTile& tile, const QImage& source, Vec2 at, const QRect& box,
                    unsigned share);

    QRgb* pixels_;
    std::ptrdiff_t stride_;
    QRect area_;
    ArtViewpoint viewpoint_;
    double shrinkage_;
    std::int64_t pixelsLeft_;
    /// For each column of the tile that is being drawn, an offset into its pixels.
    std::vector<int> columns_;
};

} // namespace carom::editor
