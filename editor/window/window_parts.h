#pragma once

#include "editor/actions/action_set.h"
#include "editor/base/snap_grid.h"
#include "editor/files/files.h"
#include "editor/panels/panel_table.h"

class QMainWindow;

namespace carom::editor {

class Panels;

/// What menus and bars work on. It is a bundle of references, so commands keep copies of it.
struct WindowParts {
    QMainWindow& window;
    ActionSet& actions;
    Workspace& workspace;
    Files& files;
    TaskBar& tasks;
    Preferences& preferences;
    Panels& panels;

    /// These two need an open map.
    MapTab& tab() const { return *workspace.current(); }
    Document& document() const { return tab().document(); }

    /// Brings a panel into sight, and returns it.
    QWidget& showPanel(PanelId id) const;

    Condition hasMap() const;
    Condition isSimulating() const;
    Condition hasSelected(std::size_t least = 1) const;
    Condition anySelected(bool (*matches)(const IndexedObject&)) const;

    /// Adds a command that makes one undo step from the selection.
    Command& addEdit(QMenu* menu, const QString& id, const QString& text, const SelectionEdit& edit) const;
    /// Adds a command that turns an option on and off.
    Command& addSwitch(QMenu* menu, const QString& id, const QString& text, bool Options::* option) const;
    /// Where something pasted or inserted goes: at the pointer, or else in the middle of the view.
    Vec2 dropPoint() const;
    /// The grid if snapping is on, and otherwise a fine one.
    SnapGrid grid() const;
    Vec2 onGrid(Vec2 point) const { return grid().nearestPoint(point); }
};

} // namespace carom::editor
