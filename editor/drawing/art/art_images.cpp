#include "editor/drawing/art/art_images.h"

#include "core/base/phrases.h"
#include "core/import/art/aseprite.h"
#include "core/import/source/file_reader.h"
#include "core/io/files.h"
#include "editor/drawing/image_file.h"

#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

#include <cmath>
#include <span>

namespace carom::editor {
namespace {

// clang-format off
constexpr Phrase artImageTooLarge{"image-too-large", CAROM_TEXT("core", "The image is %1 × %2 pixels, and an image of a level's art can have at most %3 in all.")};
constexpr Phrase artTooLarge{"image-too-large", CAROM_TEXT("core", "With this image, the level's art would pass the limit of %1 pixels to read or %2 MiB to keep.")};
// clang-format on

QString nameOfArtFile(const std::filesystem::path& file) {
    return QString::fromStdString(toUtf8(file));
}

std::optional<QSize> sizeIfAseprite(const QString& name) {
    QFile file(name);
    // Opening a pipe would wait for ever.
    if (!QFileInfo(name).isFile() || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const std::optional<Vec2> size = asepriteSizeOf(file.read(asepriteHeaderSize).toStdString());
    return size ? std::optional(QSizeF(size->x, size->z).toSize()) : std::nullopt;
}

Result<QImage> decodeArtImage(const std::filesystem::path& file) {
    const std::optional<QSize> size = sizeIfAseprite(nameOfArtFile(file));
    if (!size) {
        return readImage(nameOfArtFile(file));
    }
    QImage image(*size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const auto flatten = [&](const std::string& bytes) {
        QPainter painter(&image);
        return readAsepriteCels(bytes, mostPixelsInArtImage, [&](const AsepriteCel& cel) {
            painter.setOpacity(cel.opacity);
            painter.drawImage(cel.left, cel.top,
                              QImage(reinterpret_cast<const uchar*>(cel.pixels.data()), cel.width, cel.height,
                                     QImage::Format_ARGB32));
        });
    };
    return inFile(file, readPlainFile(file).and_then(flatten).map([&] { return image; }));
}

QRgb tintedPixel(QRgb premultiplied, QRgb tint) {
    const auto times = [](int a, int b) { return (a * b + 127) / 255; };
    return qRgba(times(qRed(premultiplied), qRed(tint)), times(qGreen(premultiplied), qGreen(tint)),
                 times(qBlue(premultiplied), qBlue(tint)), times(qAlpha(premultiplied), qAlpha(tint)));
}

void recolourCutout(QImage& pixels, const ArtCutout& cutout) {
    const QRgb tint = qPremultiply(cutout.tint);
    for (int y = 0; y < pixels.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(pixels.scanLine(y)), pixels.width())) {
            pixel = pixel == cutout.clearColour ? 0 : tintedPixel(pixel, tint);
        }
    }
}

ArtSprite spriteOfCutout(const QImage& image, const ArtCutout& cutout) {
    const QRect area(cutout.left, cutout.top, cutout.width, cutout.height);
    // A copy of its own keeps a sheet's neighbouring tiles out of the smaller sizes.
    std::vector<QImage> sizes{area == image.rect() ? image : image.copy(area)};
    if (cutout.tint != untinted || cutout.clearColour) {
        recolourCutout(sizes.front(), cutout);
    }
    while (sizes.back().width() > 1 || sizes.back().height() > 1) {
        const QSizeF exact = QSizeF(area.size()) / std::exp2(static_cast<double>(sizes.size()) / 2);
        // From the size that is twice as wide, since each small step would add its blur.
        const QImage& larger = sizes[sizes.size() - std::min<std::size_t>(sizes.size(), 2)];
        sizes.push_back(larger.scaled(exact.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                      Qt::SmoothTransformation));
    }
    if (std::ranges::any_of(sizes, &QImage::isNull)) {
        throw std::bad_alloc();
    }
    return {std::move(sizes)};
}

/// The smaller sizes together are as large as the first.
std::int64_t bytesOfCutout(const ArtCutout& cutout) {
    constexpr std::int64_t forHeaders = 2048;
    return std::int64_t{cutout.width} * cutout.height * 8 + forHeaders;
}

} // namespace

Result<QSize> measureArtImage(const std::filesystem::path& file) {
    const QString name = nameOfArtFile(file);
    const std::optional<QSize> own = sizeIfAseprite(name);
    Result<QSize> size = own ? *own : checkImage(name).map([&] { return QImageReader(name).size(); });
    if (size && std::int64_t{size->width()} * size->height() > mostPixelsInArtImage) {
        return inFile<QSize>(file,
                             failure(artImageTooLarge, size->width(), size->height(), mostPixelsInArtImage));
    }
    return size;
}

std::vector<ArtSprite> readArtSprites(const LevelArt& art, std::vector<Error>& errors) {
    std::vector<std::vector<std::size_t>> cutoutsByImage(art.images.size());
    for (std::size_t i = 0; i < art.cutouts.size(); ++i) {
        cutoutsByImage[art.cutouts[i].image].push_back(i);
    }
    std::vector<ArtSprite> sprites(art.cutouts.size());
    std::int64_t pixelsLeft = mostPixelsInAllArtImages;
    std::int64_t bytesLeft = mostArtBytes;
    for (std::size_t i = 0; i < art.images.size(); ++i) {
        const std::filesystem::path& file = art.images[i];
        const Result<QImage> image = measureArtImage(file).and_then([&](QSize size) -> Result<QImage> {
            const std::int64_t pixels = std::int64_t{size.width()} * size.height();
            std::int64_t bytes = 0;
            for (const std::size_t cutout : cutoutsByImage[i]) {
                bytes += bytesOfCutout(art.cutouts[cutout]);
            }
            if (pixels > pixelsLeft || bytes > bytesLeft) {
                return inFile<QImage>(file,
                                      failure(artTooLarge, mostPixelsInAllArtImages, mostArtBytes >> 20U));
            }
            pixelsLeft -= pixels;
            bytesLeft -= bytes;
            return decodeArtImage(file);
        });
        if (!image) {
            errors.push_back(image.error());
            continue;
        }
        for (const std::size_t cutout : cutoutsByImage[i]) {
            sprites[cutout] = spriteOfCutout(*image, art.cutouts[cutout]);
        }
    }
    return sprites;
}

} // namespace carom::editor
