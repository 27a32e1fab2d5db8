#pragma once

#include "core/geometry/aabb.h"

#include <cstdint>
#include <span>
#include <vector>

namespace carom {

/// Which pixels of an image are solid. Row 0 is the top one, as in the image.
class Bitmap {
public:
    /// All clear.
    Bitmap(int width, int height);
    /// Solid where alpha is above 127. `alpha` has a byte for each pixel, row by row.
    static Bitmap fromAlpha(int width, int height, std::span<const std::uint8_t> alpha);

    int width() const { return width_; }
    int height() const { return height_; }
    bool isSolid(int column, int row) const { return solid_[indexOf(column, row)]; }
    void setSolid(int column, int row, bool solid) { solid_[indexOf(column, row)] = solid; }
    bool hasSolidPixel() const;

    /// Boxes that cover exactly the solid pixels, in pixels from the bottom left corner.
    std::vector<Aabb> solidBoxes() const;

    friend bool operator==(const Bitmap&, const Bitmap&) = default;

private:
    std::size_t indexOf(int column, int row) const { return static_cast<std::size_t>(row) * width_ + column; }

    int width_;
    int height_;
    std::vector<bool> solid_;
};

} // namespace carom
