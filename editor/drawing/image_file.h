#pragma once

#include "core/base/message.h"

#include <QImage>

namespace carom::editor {

/// Pixels. A square of this side takes 1 GiB.
inline constexpr int longestImageSide = 16'384;

/// Reads the header alone, and says why the file cannot be drawn.
Result<void> checkImage(const QString& path);

/// In the format that is quickest to draw.
Result<QImage> readImage(const QString& path);

} // namespace carom::editor
