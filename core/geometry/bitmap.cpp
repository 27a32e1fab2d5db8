#include "core/geometry/bitmap.h"

#include <algorithm>

namespace carom {

Bitmap::Bitmap(int width, int height)
    : width_(width), height_(height), solid_(static_cast<std::size_t>(width) * height) {}

Bitmap Bitmap::fromAlpha(int width, int height, std::span<const std::uint8_t> alpha) {
    Bitmap bitmap(width, height);
    for (std::size_t pixel = 0; pixel < bitmap.solid_.size(); ++pixel) {
        bitmap.solid_[pixel] = alpha[pixel] > 127;
    }
    return bitmap;
}

bool Bitmap::hasSolidPixel() const {
    return std::ranges::find(solid_, true) != solid_.end();
}

std::vector<Aabb> Bitmap::solidBoxes() const {
    std::vector<Aabb> boxes;
    // For each column, the last box that started in it. A run that repeats it makes it taller.
    constexpr std::size_t noBox = ~std::size_t{0};
    std::vector<std::size_t> startedAt(width_, noBox);
    for (int row = height_ - 1; row >= 0; --row) {
        const double bottom = height_ - 1 - row;
        for (int column = 0; column < width_; ++column) {
            const int first = column;
            while (column < width_ && isSolid(column, row)) {
                ++column;
            }
            if (column == first) {
                continue;
            }
            const Aabb run{{static_cast<double>(first), bottom}, {static_cast<double>(column), bottom + 1}};
            std::size_t& below = startedAt[first];
            if (below != noBox && boxes[below].max == Vec2{run.max.x, bottom}) {
                boxes[below].max = run.max;
            } else {
                below = boxes.size();
                boxes.push_back(run);
            }
        }
    }
    return boxes;
}

} // namespace carom
