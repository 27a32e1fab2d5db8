#pragma once

#include "editor/base/shown_units.h"

#include <QSizeF>

namespace carom::editor {

/// Logical pixels: how much of the canvas's top and left the rulers cover.
inline QSizeF rulerSize() {
    // Pixels run to five digits.
    return {shownUnits().inPixels ? 44.0 : 30.0, 20};
}

} // namespace carom::editor
