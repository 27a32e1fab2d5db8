#pragma once

#include "editor/panels/panel_table.h"

#include <QVariantMap>

#include <map>
#include <optional>
#include <set>

namespace carom::editor {

/// The panel that the user last opened in a dock, and whether they have folded the dock since.
struct DockChoice {
    PanelId front = {};
    bool isFolded = false;
};

/// What the user has made of one dock.
struct DockSetting {
    /// Logical pixels while it is open. Docks that share a column divide it in this proportion.
    int height = 0;
    std::optional<DockChoice> inEdit = {};
    std::optional<DockChoice> inRun = {};
};

/// All about the panels that QMainWindow::saveState does not hold.
struct DockLayout {
    /// The default layout.
    DockLayout();
    /// The default stands in for whatever is missing or unknown.
    explicit DockLayout(const QVariantMap& stored);
    QVariantMap toStored() const;

    std::map<DockId, DockSetting> docks;
    std::set<PanelId> closed;
};

/// Keep it stable, since saved layouts use it.
QString nameOfDock(DockId dock);

} // namespace carom::editor
