#include "core/map/edit/merging.h"
#include "editor/base/text.h"
#include "editor/tools/tool_descriptor.h"
#include "editor/window/menus/menus.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {
namespace {

void mergeBoxes(const WindowParts& parts) {
    std::size_t saved = 0;
    parts.document().editAside(Tr::tr("Merge Flush Boxes"), [&](const Map& map) {
        Patch patch = mergeFlushBoxes(map);
        saved = boxesSavedBy(patch);
        return patch;
    });
    emit parts.workspace.announced(
        saved > 0 ? Tr::tr("Boxes saved by merging: %L1.").arg(saved)
                  : Tr::tr("No boxes of one type and height lie flush so as to make one box."));
}

void askForMoveLog(const WindowParts& parts, bool follow) {
    FollowedLog& log = parts.tab().server().log;
    const QString near = log.path().isEmpty() ? QFileInfo(parts.document().path()).path() : log.path();
    const QString path = QFileDialog::getOpenFileName(
        &parts.window, follow ? Tr::tr("Follow Move Log") : Tr::tr("Open Move Log"), near,
        Tr::tr("Move logs (*.jsonl *.ndjson *.log *.json *.txt);;All files (*)"));
    if (!path.isEmpty()) {
        log.open(path, follow);
        parts.showPanel(PanelId::MoveLog);
    }
}

} // namespace

void addServerMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("Se&rver"));
    ActionSet& actions = parts.actions;
    parts.addSwitch(menu, action::serverView, Tr::tr("Server &View"), &Options::serverView).keys({{"F2"}});
    parts.addSwitch(menu, "server.reachability", Tr::tr("&Reachability"), &Options::reachability)
        .keys({{"Shift+F2"}});
    actions
        .add(menu, "server.problems", Tr::tr("&Problems"),
             [parts] { parts.showPanel(PanelId::Problems).setFocus(Qt::ShortcutFocusReason); })
        .keys({{"Ctrl+Shift+M"}})
        .when(parts.hasMap());
    menu->addSeparator();
    actions.fill(*menu, {{describeTool(ToolId::Probe).action, describeTool(ToolId::Walk).action}});
    menu->addSeparator();
    actions.add(menu, "server.merge", Tr::tr("&Merge Flush Boxes"), [parts] { mergeBoxes(parts); })
        .when(parts.hasMap());
    menu->addSeparator();
    actions.add(menu, "server.openLog", Tr::tr("&Open Move Log…"), [parts] { askForMoveLog(parts, false); })
        .when(parts.hasMap());
    actions
        .add(menu, "server.followLog", Tr::tr("&Follow Move Log…"), [parts] { askForMoveLog(parts, true); })
        .when(parts.hasMap());
    actions
        .add(menu, "server.closeLog", Tr::tr("&Close Move Log"),
             [parts] { parts.tab().server().log.close(); })
        .when([parts] { return parts.hasMap()() && !parts.tab().server().log.path().isEmpty(); });
}

} // namespace carom::editor
