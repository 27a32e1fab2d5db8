#pragma once

#include "editor/window/menus/menus.h"

class QDockWidget;

namespace carom::editor {

/// The bar under the menus: mode, transport, motion, broad phase, hitboxes and export.
void addTopBar(const WindowParts& parts);

/// The hint or the latest message, any task in progress, the pointer, snapping and zoom.
void addStatusBar(const WindowParts& parts);

QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& id, const QString& title,
                     QWidget* content);

/// The timeline, the explanation, the monitor and the contact log, which show only while simulating.
void addRunDocks(const WindowParts& parts);

/// The problems and the move log, as two tabs under the canvas.
void addServerDocks(const WindowParts& parts);
void goToProblems(const WindowParts& parts);
/// For a dock that was added at the bottom after that one.
void stackAboveProblems(const WindowParts& parts, QDockWidget* dock);

/// The object list, the history and the inspector.
void addDocks(const WindowParts& parts);

/// What the window shows when no map is open. The caller owns it.
QWidget* makeStartPage(const WindowParts& parts);

} // namespace carom::editor
