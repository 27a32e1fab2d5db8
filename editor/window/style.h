#pragma once

#include "editor/drawing/theme.h"

namespace carom::editor {

/// Gives the whole application a theme's palette and style sheet.
void applyTheme(const Theme& theme);

/// Sets the application's name, icon, style, font and default language. Call it after creating QApplication.
void setUpApplication();

} // namespace carom::editor
