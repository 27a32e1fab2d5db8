#pragma once

#include "core/geometry/bitmap.h"

#include <QImage>

#include <map>
#include <memory>
#include <string>
#include <unordered_map>

namespace carom::editor {

/// A mask ready for drawing, in pixels from its bottom left corner.
struct MaskPicture {
    std::vector<Aabb> boxes;
    /// The sides of pixels that part solid from clear, joined into runs.
    std::vector<std::pair<Vec2, Vec2>> outline;
};

/// What is costly to make and is drawn again and again.
class PictureCache {
public:
    /// Null when the file is no image.
    const QImage& image(const std::string& path);
    /// The image, halved while it stays at least `width` pixels wide, so that shrinking it stays smooth.
    const QImage& imageAtWidth(const std::string& path, double width);
    /// Images are read again when next drawn.
    void forgetImages() { images_.clear(); }

    const MaskPicture& mask(const std::shared_ptr<const Bitmap>& pixels);
    /// A circle, `diameter` pixels across, with a pixel of margin.
    const QImage& disc(int diameter, QRgb fill, QRgb outline);

private:
    std::unordered_map<std::string, std::vector<QImage>> images_;
    std::map<std::shared_ptr<const Bitmap>, MaskPicture> masks_;
    std::map<std::tuple<int, QRgb, QRgb>, QImage> discs_;
};

} // namespace carom::editor
