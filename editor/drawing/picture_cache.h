#pragma once

#include "core/base/message.h"
#include "core/geometry/bitmap.h"
#include "editor/drawing/wall_pictures.h"

#include <QDateTime>
#include <QImage>

#include <map>
#include <memory>
#include <string>
#include <unordered_map>

namespace carom::editor {

/// A mask ready for drawing, in pixels from its bottom left corner.
struct MaskPicture {
    std::vector<Aabb> boxes;
    /// The pixel edges between solid and clear, joined into runs.
    std::vector<std::pair<Vec2, Vec2>> outline;
};

/// Caches images, the outlines of masks and walls, and small circles between repaints.
class PictureCache {
public:
    /// `report` is told of each image that cannot be drawn, once for each version of its file.
    void reportErrorsTo(std::function<void(const Error&)> report) { report_ = std::move(report); }

    /// Null when the file cannot be drawn.
    const QImage& image(const std::string& path);
    /// The image, halved while it stays at least `width` pixels wide, so that shrinking it stays smooth.
    const QImage& imageAtWidth(const std::string& path, double width);
    /// Forgets the images whose files have changed, and those that were not drawn since the last call.
    void forgetStaleImages();

    const MaskPicture& mask(const std::shared_ptr<const Bitmap>& pixels);
    const WallPicture& wall(const WallShape& shape) { return walls_.pictureOf(shape); }
    /// A circle, `diameter` pixels across, with a pixel of margin.
    const QImage& disc(int diameter, QRgb fill, QRgb outline);

private:
    struct ImageSizes {
        /// When the file last changed, as it was before reading it.
        QDateTime changed;
        /// The whole image, and then each half of the one before.
        std::vector<QImage> sizes;
        bool isInUse = true;
    };

    std::function<void(const Error&)> report_;
    std::unordered_map<std::string, ImageSizes> images_;
    std::map<std::shared_ptr<const Bitmap>, MaskPicture> masks_;
    WallPictures walls_;
    std::map<std::tuple<int, QRgb, QRgb>, QImage> discs_;
};

} // namespace carom::editor
