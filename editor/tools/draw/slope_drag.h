#pragma once

#include "editor/tools/tool.h"

namespace carom::editor {

/// A flag of the platform tool.
extern const ToolSetting slopeSetting;

/// Draws a platform along its top, at any angle.
std::unique_ptr<Drag> startSlope(const ToolContext& context, const Pointer& pressed);

} // namespace carom::editor
