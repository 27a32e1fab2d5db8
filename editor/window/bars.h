#pragma once

#include "editor/window/menus/menus.h"

namespace carom::editor {

/// The bar under the menus: mode, transport, motion, broad phase, hitboxes and export.
void addTopBar(const WindowParts& parts);

/// The hint or the latest message, any task in progress, the pointer, snapping and zoom.
void addStatusBar(const WindowParts& parts);

/// The buttons down the left of the window, which related tools share. The tools' actions must exist.
void addToolStrip(const WindowParts& parts);

/// The active tool's settings, which float over the top of the canvas.
void addToolSettingsBar(const WindowParts& parts);

/// What the window shows when no map is open. The caller owns it.
QWidget* makeStartPage(const WindowParts& parts);

} // namespace carom::editor
