#pragma once

#include "editor/actions/action_set.h"
#include "editor/base/preferences.h"
#include "editor/panels/panel_table.h"
#include "editor/widgets/panel_tab.h"
#include "editor/widgets/widgets.h"
#include "editor/workspace/workspace.h"

#include <QKeySequence>
#include <QMainWindow>

#include <functional>
#include <optional>

namespace carom::editor {

/// What a panel may use. It holds only references, so a connection can keep a copy.
struct PanelContext {
    QMainWindow& window;
    PanelTab& tab;
    PanelTitle& title;
    Workspace& workspace;
    const ActionSet& actions;
    const Preferences& preferences;
};

/// Makes a panel show only during a run, and gives it a switch under Simulation > Show.
struct RunOnly {
    PanelSetting setting;
    QString menuText;
    QList<QKeySequence> keys = {};
};

/// Everything that the window knows about a panel.
struct PanelDescriptor {
    /// Keep it stable, since saved layouts use it.
    QString name;
    QString title;
    DockId dock = DockId::Bottom;
    /// For a panel at the side, which View > Panels closes and opens.
    bool closedByDefault = false;
    std::optional<RunOnly> runOnly = {};
    /// The dock owns the result. Workspace::currentMapChanged follows if a map is open. A widget whose
    /// vertical size policy is Fixed sets the dock's height.
    std::function<QWidget*(const PanelContext&)> make;
};

/// Its texts are in the current language.
PanelDescriptor describePanel(PanelId id);

#define CAROM_DECLARE_PANEL(id, describe) PanelDescriptor describe();
CAROM_PANELS(CAROM_DECLARE_PANEL)
#undef CAROM_DECLARE_PANEL

} // namespace carom::editor
