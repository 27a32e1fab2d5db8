#include "editor/base/text.h"
#include "editor/window/menus/menus.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace carom::editor {
namespace {

struct ToolEntry {
    ToolKind kind;
    /// Also the name of its icon.
    QString id;
    QKeySequence key;
    QString name;
    QString hint;
};

std::vector<ToolEntry> toolEntries(const Options& options) {
    using enum ToolKind;
    return {
        {Select,
         "select",
         {"S"},
         Tr::tr("Select"),
         Tr::tr("Click or drag to select · Shift adds · Ctrl+click goes through a stack · Arrows nudge · "
                "Ctrl+drag "
                "ignores snapping")},
        {Vertices,
         "vertices",
         {"V"},
         Tr::tr("Edit Points"),
         Tr::tr("Click a polygon or a moving platform · Drag a point to move it, or a dot to add one · "
                "Double-click a point to remove it")},
        {Platform,
         "platform",
         {"L"},
         Tr::tr("Platform"),
         Tr::tr("Drag a line or a box to draw a platform · Shift keeps it thin · Escape cancels")},
        {ToolKind::Box,
         "box",
         {"R"},
         Tr::tr("Box"),
         Tr::tr("Drag from corner to corner · Shift makes a square · Escape cancels")},
        {ToolKind::Circle,
         "circle",
         {"C"},
         Tr::tr("Circle"),
         Tr::tr("Drag from the centre outward · Escape cancels")},
        {ToolKind::Polygon,
         "polygon",
         {"P"},
         Tr::tr("Polygon"),
         Tr::tr("Click each corner · Enter or the first corner finishes · Backspace takes one back · Shift "
                "keeps to 45°")},
        {ToolKind::Path,
         "path",
         {"W"},
         Tr::tr("Path"),
         Tr::tr("Click an obstacle, then each place that it travels to · Enter or a double click finishes")},
        {Ball,
         "ball",
         {"O"},
         Tr::tr("Ball"),
         Tr::tr("Click to place a ball, or drag to give it a velocity · Shift keeps to 45°")},
        {Character,
         "character",
         {"K"},
         Tr::tr("Character"),
         Tr::tr("Click to place a character, which the keyboard drives in Simulate mode")},
        {Brush,
         "brush",
         {"B"},
         Tr::tr("Terrain Brush"),
         Tr::tr("Drag to block cells · Shift draws a line · Ctrl erases · [ and ] change the size, now %1")
             .arg(options.brushSize)},
        {TerrainRectangle,
         "cells",
         {"Shift+B"},
         Tr::tr("Terrain Rectangle"),
         Tr::tr("Drag to block a rectangle of cells · Shift makes a square · Ctrl erases")},
        {Fill,
         "fill",
         {"F"},
         Tr::tr("Terrain Fill"),
         Tr::tr("Click to block a connected area · Ctrl+click erases one")},
        {Eraser,
         "eraser",
         {"E"},
         Tr::tr("Terrain Eraser"),
         Tr::tr("Drag to free cells · Shift draws a line · [ and ] change the size, now %1")
             .arg(options.brushSize)},
        {Start, "start", {"G"}, Tr::tr("Start Point"), Tr::tr("Click where players start")},
        {End, "end", {"Shift+G"}, Tr::tr("End Point"), Tr::tr("Click where the level ends")},
        {Measure,
         "measure",
         {"M"},
         Tr::tr("Measure"),
         Tr::tr("Drag to measure a distance · Shift keeps to 45° · Ctrl ignores snapping")},
        {Cast,
         "cast",
         {"T"},
         Tr::tr("Cast"),
         Tr::tr("Drag from free space to cast a ray, or from an object to see where its shape would stop")},
        {Probe,
         "probe",
         {"Q"},
         Tr::tr("Probe"),
         Tr::tr("Drag a move to see how the server judges it · Shift keeps to 45° · Ctrl ignores snapping")},
        {Walk,
         "walk",
         {"Shift+Q"},
         Tr::tr("Walk as the Server"),
         Tr::tr("Arrows or WASD walk under the server's rules · Click to put the player elsewhere · Escape "
                "ends")},
    };
}

QString playingHint(const Map& map) {
    const auto character = std::ranges::find_if(map.objects, [](const ObjectPtr& object) {
        return object->isBody() && object->controller.kind != ControllerKind::None;
    });
    if (character == map.objects.end()) {
        return Tr::tr("F9 pauses · Shift+F9 goes back to editing");
    }
    return (*character)->controller.kind == ControllerKind::Platformer
               ? Tr::tr("Arrows or WASD move the character · Space jumps · F9 pauses")
               : Tr::tr("Arrows or WASD move the character · F9 pauses");
}

} // namespace

void addToolMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&Tools"));
    auto* bar = new QToolBar(Tr::tr("Tools"));
    bar->setObjectName("toolStrip");
    bar->setMovable(false);

    bar->setIconSize({20, 20});
    parts.window.addToolBar(Qt::LeftToolBarArea, bar);

    for (const ToolEntry& tool : toolEntries(parts.preferences.options())) {
        const ToolKind kind = tool.kind;
        if (kind == ToolKind::Platform || kind == ToolKind::Ball || kind == ToolKind::Brush ||
            kind == ToolKind::Start) {
            bar->addAction(menu->addSeparator());
        }
        const auto choose = [parts, kind] {
            parts.workspace.setTool(kind);
            parts.tab().setFocus();
        };
        bar->addAction(parts.actions.add(menu, "tool." + tool.id, tool.name, choose)
                           .keys({tool.key})
                           .icon(tool.id)
                           .when(parts.hasMap())
                           .checkedWhen([parts, kind] {
                               return parts.workspace.current() != nullptr && parts.workspace.tool() == kind;
                           })
                           .action());
    }
    menu->addSeparator();
    const auto growBrush = [&preferences = parts.preferences](int by) {
        return [&preferences, by] {
            preferences.set(&Options::brushSize,
                            std::clamp(preferences.options().brushSize + by, 1, largestBrush));
        };
    };
    parts.actions.add(menu, "tool.largerBrush", Tr::tr("Larger Brush"), growBrush(1)).keys({{"]"}});
    parts.actions.add(menu, "tool.smallerBrush", Tr::tr("Smaller Brush"), growBrush(-1)).keys({{"["}});
}

QString currentHint(const WindowParts& parts) {
    if (!parts.workspace.current()) {
        return Tr::tr("Make or open a map, or drop one on this window");
    }
    if (parts.tab().simulation().isActive() && parts.workspace.tool() == ToolKind::Select) {
        return parts.tab().simulation().isPlaying()
                   ? playingHint(parts.document().map())
                   : Tr::tr("The . and , keys step · F7 steps by contact · Ctrl+click a second object to ask "
                            "why not · Drag a body or a wall to try a change");
    }
    const std::vector<ToolEntry> tools = toolEntries(parts.preferences.options());
    return std::ranges::find(tools, parts.workspace.tool(), &ToolEntry::kind)->hint;
}

} // namespace carom::editor
