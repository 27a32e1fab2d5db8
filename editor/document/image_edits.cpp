#include "editor/document/image_edits.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/map/edit/edits.h"

#include <QFileInfo>
#include <QImageReader>

namespace carom::editor {

Result<Patch> setSprite(const Map& map, std::span<const ObjectKey> keys, const std::string& image) {
    const QSizeF pixels = QImageReader(QString::fromStdString(image)).size().expandedTo({1, 1});
    return changeObjects(map, keys, [&](MapObject& object) {
        if (image.empty()) {
            object.sprite = {};
        } else if (object.sprite.image.empty()) {
            const Aabb extent = object.extent();
            // A marker has no size, and stands for a player.
            const double height =
                std::max(object.isMarker() ? 2 * map.settings.world.playerRadius : extent.size().z,
                         limits::smallestSize);
            const double width = std::clamp(height * pixels.width() / pixels.height(), limits::smallestSize,
                                            limits::coordinate);
            object.sprite = {image, roundEdited({width, height}),
                             roundEdited(extent.centre() - object.origin())};
        } else {
            object.sprite.image = image;
        }
    });
}

Result<Patch> addMask(const Map& map, const QString& path, Vec2 centre) {
    QImageReader reader(path);
    if (const QSize size = reader.size(); std::int64_t{size.width()} * size.height() > limits::maskPixels) {
        return failure(phrases::maskImageTooLarge, size.width(), size.height(), limits::maskPixels);
    }
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) {
        return tl::unexpected(
            Error{Message(phrases::cannotRead, reader.errorString().toStdString()), {}, path.toStdString()});
    }
    std::vector<std::uint8_t> alpha;
    for (int row = 0; row < image.height(); ++row) {
        for (int column = 0; column < image.width(); ++column) {
            alpha.push_back(static_cast<std::uint8_t>(qAlpha(image.pixel(column, row))));
        }
    }
    Mask mask{std::make_shared<Bitmap>(Bitmap::fromAlpha(image.width(), image.height(), alpha))};
    if (!mask.pixels->hasSolidPixel()) {
        return failure(phrases::maskImageClear);
    }
    if (map.settings.pixels) {
        mask.pixelSize = std::max(1 / map.settings.pixels->perMetre, limits::smallestSize);
    }
    MapObject object = makeObstacle(QFileInfo(path).completeBaseName().toStdString(), centre, mask);
    object.sprite = {QFileInfo(path).absoluteFilePath().toStdString(), boundsOf(mask, {}).size()};
    return addObjects(map, {object});
}

} // namespace carom::editor
