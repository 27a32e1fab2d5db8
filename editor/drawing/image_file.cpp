#include "editor/drawing/image_file.h"

#include "core/base/phrases.h"
#include "editor/base/text.h"

#include <QFileInfo>
#include <QImageReader>

namespace carom::editor {
namespace {

tl::unexpected<Error> imageError(const QString& path, Message cause) {
    return tl::unexpected(Error{std::move(cause), {}, path.toStdString()});
}

Message unreadableFor(const QString& reason) {
    return Message(phrases::cannotRead, reason.toStdString());
}

} // namespace

Result<void> checkImage(const QString& path) {
    // A map may name anything, and reading a pipe or a device would hang the window.
    if (!QFileInfo(path).isFile()) {
        return imageError(path, unreadableFor(Tr::tr("it is missing, or is not a plain file")));
    }
    const QImageReader reader(path);
    if (!reader.canRead()) {
        return imageError(path, unreadableFor(reader.errorString()));
    }
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestImageSide) {
        return imageError(path,
                          Message(phrases::imageTooLarge, size.width(), size.height(), longestImageSide));
    }
    return {};
}

Result<QImage> readImage(const QString& path) {
    return checkImage(path).and_then([&]() -> Result<QImage> {
        // Enough for the largest image at 16 bits per channel. Qt's default limit is below 6,000 pixels
        // square.
        constexpr int maxMebibytes = 2048;
        QImageReader::setAllocationLimit(maxMebibytes);
        QImageReader reader(path);
        QImage image = reader.read();
        if (image.isNull()) {
            return imageError(path, unreadableFor(reader.errorString()));
        }
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        if (image.isNull()) {
            return imageError(path, Message(phrases::outOfMemory));
        }
        return image;
    });
}

} // namespace carom::editor
