#pragma once

class QDockWidget;
class QMainWindow;

namespace carom::editor {

/// Gives one bottom dock its preferred height, at the canvas's expense. Qt would take it from the other
/// docks.
void fitBottomDocks(QMainWindow& window, QDockWidget* dock);

} // namespace carom::editor
