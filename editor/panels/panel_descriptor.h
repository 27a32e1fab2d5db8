#pragma once

#include "editor/actions/action_set.h"
#include "editor/base/preferences.h"
#include "editor/panels/panel_table.h"
#include "editor/widgets/widgets.h"
#include "editor/workspace/workspace.h"

#include <QDockWidget>
#include <QKeySequence>
#include <QMainWindow>

#include <functional>
#include <optional>

namespace carom::editor {

/// What a panel may use. It holds only references, so a connection can keep a copy.
struct PanelContext {
    QMainWindow& window;
    QDockWidget& dock;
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
    /// For a panel at the side: its first height, as a fraction of the window's.
    double heightShare = 0.3;
};

/// Everything that the window knows about a panel.
struct PanelDescriptor {
    /// The dock's object name. Keep it stable, since saved layouts use it.
    QString name;
    QString title;
    Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
    /// Without this, the panel is listed under View > Panels.
    std::optional<RunOnly> runOnly = {};
    /// The dock owns the result. Workspace::currentMapChanged follows if a map is open.
    std::function<QWidget*(const PanelContext&)> make;
};

/// Its texts are in the current language.
PanelDescriptor describePanel(PanelId id);
/// Whether a panel has anything to show of a capture, or else of a map.
bool panelSuits(PanelId id, bool isCapture);

#define CAROM_DECLARE_PANEL(id, describe) PanelDescriptor describe();
CAROM_PANELS(CAROM_DECLARE_PANEL)
#undef CAROM_DECLARE_PANEL

} // namespace carom::editor
