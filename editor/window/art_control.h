#pragma once

#include "editor/window/window_parts.h"

namespace carom::editor {

/// For the status bar: the menu of the art's layers, and the slider that fades it. It shows only while the
/// current map has art. The caller owns it.
QWidget* makeArtControl(const WindowParts& parts);

} // namespace carom::editor
