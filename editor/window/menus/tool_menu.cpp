#include "core/map/platforming/platformers.h"
#include "editor/base/text.h"
#include "editor/tools/draw/draw_settings.h"
#include "editor/tools/tool_descriptor.h"
#include "editor/window/bars.h"

#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {
namespace {

QString playingHint(const Map& map) {
    const auto character = std::ranges::find_if(map.objects, [](const ObjectPtr& object) {
        return object->isBody() && object->controller.kind != ControllerKind::None;
    });
    if (character == map.objects.end()) {
        return Tr::tr("F9 pauses · Shift+F9 goes back to editing");
    }
    if ((*character)->controller.kind == ControllerKind::Platformer && hasLadders(map)) {
        return Tr::tr("Arrows or WASD walk and climb · Space jumps · F9 pauses");
    }
    return (*character)->controller.kind == ControllerKind::Platformer
               ? Tr::tr("Arrows or WASD move the character · Space jumps · F9 pauses")
               : Tr::tr("Arrows or WASD move the character · F9 pauses");
}

} // namespace

void addToolMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&Tools"));
    ToolGroup group = describeTool(allTools.front()).group;
    for (const ToolId toolId : allTools) {
        const ToolDescriptor tool = describeTool(toolId);
        if (std::exchange(group, tool.group) != tool.group) {
            menu->addSeparator();
        }
        const auto choose = [parts, toolId] {
            parts.workspace.setTool(toolId);
            parts.tab().setFocus();
        };
        parts.actions.add(menu, tool.action, tool.title, choose)
            .keys(tool.key.isEmpty() ? QList<QKeySequence>() : QList{tool.key})
            .icon(tool.icon)
            .when(parts.hasMap())
            .checkedWhen([parts, toolId] {
                return parts.workspace.current() != nullptr && parts.workspace.tool() == toolId;
            });
    }
    addToolStrip(parts);
    menu->addSeparator();
    const auto growBrush = [&preferences = parts.preferences](int by) {
        return [&preferences, by] {
            const std::int64_t size = preferences.options().get<std::int64_t>(brushSizeSetting) + by;
            if (checkValue(brushSizeSetting, size)) {
                preferences.set(brushSizeSetting, size);
            }
        };
    };
    parts.actions.add(menu, "tool.largerBrush", Tr::tr("Larger Brush"), growBrush(1)).keys({{"]"}});
    parts.actions.add(menu, "tool.smallerBrush", Tr::tr("Smaller Brush"), growBrush(-1)).keys({{"["}});
}

QString currentHint(const WindowParts& parts) {
    if (!parts.workspace.current()) {
        return Tr::tr("Make or open a map, or drop one on this window");
    }
    if (parts.document().inGesture() &&
        parts.workspace.findChild<QWidget*>("previewBar", Qt::FindDirectChildrenOnly) != nullptr) {
        return Tr::tr("Enter applies · Escape cancels · Tab goes to the next setting");
    }
    if (parts.tab().runController().isActive() && parts.workspace.tool() == ToolId::Select) {
        return parts.tab().runController().isPlaying()
                   ? playingHint(parts.document().map())
                   : Tr::tr("The . and , keys step · F7 steps by contact · Ctrl+click a second object to ask "
                            "why not · Drag a body or a wall to try a change");
    }
    return describeTool(parts.workspace.tool()).hint;
}

} // namespace carom::editor
