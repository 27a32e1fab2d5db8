#pragma once

class QDockWidget;

/// The Problems dock, whose two pages are the problems and the move log.
namespace carom::editor {

/// Switches that dock to the problems, and gives them the keyboard.
void focusProblems(QDockWidget& dock);

} // namespace carom::editor
