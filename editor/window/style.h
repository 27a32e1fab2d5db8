#pragma once

#include "editor/drawing/theme.h"

namespace carom::editor {

/// Gives the whole application a theme's palette and style sheet.
void applyTheme(const Theme& theme);

/// Names the application and gives it its icon, style and font, and English. Call it once it exists.
void setUpApplication();

} // namespace carom::editor
