#pragma once

#include "core/import/importer.h"
#include "editor/canvas/art/source_reading.h"
#include "editor/drawing/art/art_frame.h"
#include "tests/editor/editor_driver.h"

/// What the tests of a level's art share.
namespace carom::editor {

/// Copies the meadow and its images.
inline void copyMeadowTo(const QString& folder) {
    const QDir fixtures(CAROM_SOURCE_DIR "/tests/fixtures/art");
    for (const QString& name : fixtures.entryList(QDir::Files)) {
        replaceFile(QDir(folder).filePath(name), contentsOf(fixtures.filePath(name)));
    }
}

inline Map mapImportedFrom(const QString& level, const ImportChoices& choices = {}) {
    Map map = importSource(loadSource(toPath(level)).value(), choices).value().map;
    map.settings.importedFrom = level.toStdString();
    return map;
}

/// The level's own rectangle, at one pixel to each of the source's.
inline QImage wholeArtOf(const SourceReading& reading) {
    const Aabb bounds = reading.art->level().bounds;
    return ArtFrame(reading.art).draw(QSizeF(bounds.size().x, bounds.size().z).toSize(), {1, -bounds.min});
}

/// Blending rounds a channel either way.
inline int pixelsThatDiffer(const QImage& a, const QImage& b, int slack = 2) {
    if (a.size() != b.size()) {
        return std::numeric_limits<int>::max();
    }
    const QImage first = a.convertedTo(QImage::Format_ARGB32_Premultiplied);
    const QImage second = b.convertedTo(QImage::Format_ARGB32_Premultiplied);
    const uchar* one = first.constBits();
    const uchar* other = second.constBits();
    int count = 0;
    for (qsizetype pixel = 0; pixel < first.sizeInBytes(); pixel += 4) {
        bool differs = false;
        for (qsizetype i = pixel; i < pixel + 4; ++i) {
            differs = differs || one[i] > other[i] + slack || other[i] > one[i] + slack;
        }
        count += differs ? 1 : 0;
    }
    return count;
}

} // namespace carom::editor
