#pragma once

#include <QDateTime>
#include <QFileInfo>

#include <tuple>

namespace carom::editor {

/// Tells one version of a file from another without reading it.
using FileStamp = std::tuple<qint64, QDateTime, QDateTime>;

inline FileStamp stampOfFile(const QString& path) {
    const QFileInfo file(path);
    return {file.size(), file.lastModified(), file.metadataChangeTime()};
}

} // namespace carom::editor
