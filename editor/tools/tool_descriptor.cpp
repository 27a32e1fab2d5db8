#include "editor/tools/tool_descriptor.h"

#include <array>

namespace carom::editor {

ToolDescriptor describeTool(ToolId toolId) {
#define CAROM_TOOL_FUNCTION(id, describe) describe,
    static constexpr std::array functions{CAROM_TOOLS(CAROM_TOOL_FUNCTION)};
#undef CAROM_TOOL_FUNCTION
    return functions.at(static_cast<std::size_t>(toolId))();
}

} // namespace carom::editor
