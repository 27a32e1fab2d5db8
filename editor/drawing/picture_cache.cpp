#include "editor/drawing/picture_cache.h"

#include "editor/drawing/image_file.h"

#include <QFileInfo>
#include <QPainter>

namespace carom::editor {
namespace {

/// Calls `found` with the line, start and end of each run of places at which `differs` holds.
template <class Differs, class Found>
void forBorderRuns(int lines, int length, const Differs& differs, const Found& found) {
    for (int line = 0; line <= lines; ++line) {
        for (int at = 0; at < length; ++at) {
            const int start = at;
            while (at < length && differs(line, at)) {
                ++at;
            }
            if (at > start) {
                found(line, start, at);
            }
        }
    }
}

MaskPicture pictureOf(const Bitmap& bitmap) {
    MaskPicture picture{.boxes = bitmap.solidBoxes()};
    const auto solid = [&](int x, int z) {
        return x >= 0 && z >= 0 && x < bitmap.width() && z < bitmap.height() &&
               bitmap.isSolid(x, bitmap.height() - 1 - z);
    };
    forBorderRuns(
        bitmap.height(), bitmap.width(), [&](int z, int x) { return solid(x, z) != solid(x, z - 1); },
        [&](double z, double from, double to) { picture.outline.emplace_back(Vec2{from, z}, Vec2{to, z}); });
    forBorderRuns(
        bitmap.width(), bitmap.height(), [&](int x, int z) { return solid(x, z) != solid(x - 1, z); },
        [&](double x, double from, double to) { picture.outline.emplace_back(Vec2{x, from}, Vec2{x, to}); });
    return picture;
}

QDateTime lastChangeOf(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    // A copy can keep its source's time of modification.
    return std::max(file.lastModified(), file.metadataChangeTime());
}

} // namespace

const QImage& PictureCache::image(const std::string& path) {
    ImageSizes& cached = images_[path];
    cached.isInUse = true;
    if (cached.sizes.empty()) {
        cached.changed = lastChangeOf(path);
        const Result<QImage> read = readImage(QString::fromStdString(path));
        cached.sizes.push_back(read.value_or(QImage()));
        if (!read && report_) {
            report_(read.error());
        }
    }
    return cached.sizes.front();
}

void PictureCache::forgetStaleImages() {
    std::erase_if(images_, [](const auto& entry) {
        return !entry.second.isInUse || entry.second.changed != lastChangeOf(entry.first);
    });
    for (auto& [path, cached] : images_) {
        cached.isInUse = false;
    }
}

const QImage& PictureCache::imageAtWidth(const std::string& path, double width) {
    image(path);
    std::vector<QImage>& sizes = images_[path].sizes;
    std::size_t level = 0;
    for (; sizes[level].width() >= 2 * std::max(width, 1.0) && sizes[level].height() > 1; ++level) {
        if (level + 1 == sizes.size()) {
            sizes.push_back(sizes[level].scaled(sizes[level].size() / 2, Qt::IgnoreAspectRatio,
                                                Qt::SmoothTransformation));
        }
    }
    return sizes[level];
}

const MaskPicture& PictureCache::mask(const std::shared_ptr<const Bitmap>& pixels) {
    if (const auto found = masks_.find(pixels); found != masks_.end()) {
        return found->second;
    }
    std::erase_if(masks_, [](const auto& entry) { return entry.first.use_count() == 1; });
    return masks_[pixels] = pictureOf(*pixels);
}

const QImage& PictureCache::disc(int diameter, QRgb fill, QRgb outline) {
    constexpr std::size_t maxDiscs = 2000;
    if (discs_.size() > maxDiscs) {
        discs_.clear();
    }
    QImage& picture = discs_[{diameter, fill, outline}];
    if (picture.isNull()) {
        picture = QImage(diameter + 2, diameter + 2, QImage::Format_ARGB32_Premultiplied);
        picture.fill(0);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor::fromRgba(outline));
        painter.setBrush(QColor::fromRgba(fill));
        painter.drawEllipse(QRectF(1, 1, diameter, diameter));
    }
    return picture;
}

} // namespace carom::editor
