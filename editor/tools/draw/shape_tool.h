#pragma once

#include "editor/tools/tool.h"

#include <string>

namespace carom::editor {

/// Draws a zone as the box or the circle tool draws its shape. `toolId` is one of those two.
std::unique_ptr<Drag> startZoneDrag(const ToolContext& context, ToolId toolId, const Pointer& pressed,
                                    std::string type);

} // namespace carom::editor
