#pragma once

#include "editor/actions/action_id.h"
#include "editor/tools/tool.h"

#include <QKeySequence>

#include <functional>
#include <memory>

namespace carom::editor {

/// The menu and the tool strip put a separator where the group changes.
enum class ToolGroup { Selecting, Obstacles, Bodies, Terrain, Other };

/// The context must outlive the tool.
using ToolFactory = std::function<std::unique_ptr<Tool>(const ToolContext&)>;

/// Everything that the window knows about a tool.
struct ToolDescriptor {
    ActionId action;
    /// The name of a file in resources/icons, without ".svg".
    QString icon;
    QString title;
    QKeySequence key = {};
    /// Shown in the status bar while the tool is active.
    QString hint;
    ToolGroup group = ToolGroup::Other;
    /// If true, the tool strip shows it under the same button as the tool above it in the table.
    bool sharesButton = false;
    /// Shown over the canvas while the tool is active. The tool reads them from its context's options.
    std::vector<const ToolSetting*> settings = {};
    /// If false, choosing the tool stops the run.
    bool worksInRun = false;
    ToolFactory make;
};

/// Constructs a `ToolType` from the context and these arguments.
template <class ToolType, class... Arguments>
ToolFactory toolFactory(Arguments... arguments) {
    return [=](const ToolContext& context) { return std::make_unique<ToolType>(context, arguments...); };
}

/// Its texts are in the current language.
ToolDescriptor describeTool(ToolId toolId);

#define CAROM_DECLARE_TOOL(id, describe) ToolDescriptor describe();
CAROM_TOOLS(CAROM_DECLARE_TOOL)
#undef CAROM_DECLARE_TOOL

} // namespace carom::editor
