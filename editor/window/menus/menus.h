#pragma once

#include "editor/actions/action_set.h"
#include "editor/files/files.h"

class QDockWidget;
class QLineEdit;
class QMainWindow;

namespace carom::editor {

/// The speeds at which a run can play, as multiples of real time.
inline constexpr std::array playSpeeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0};

class ObjectList;

/// The panels that commands reach. The window makes them before its menus.
struct Panels {
    QDockWidget* objectDock = nullptr;
    QLineEdit* objectFilter = nullptr;
    ObjectList* objects = nullptr;
    QDockWidget* inspectorDock = nullptr;
    QDockWidget* problemsDock = nullptr;
    /// As built, with every dock in it.
    QByteArray firstLayout = {};
};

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
    /// The nearest multiple of the grid step, if snapping is on.
    Vec2 onGrid(Vec2 point) const;
};

void addFileMenu(const WindowParts& parts);
void addEditMenu(const WindowParts& parts);
void addObjectMenu(const WindowParts& parts);
void addViewMenu(const WindowParts& parts);
void addToolMenu(const WindowParts& parts);
void addMapMenu(const WindowParts& parts);
void addSimulationMenu(const WindowParts& parts);
void addBreakpointMenu(const WindowParts& parts, QMenu* parent);
void addServerMenu(const WindowParts& parts);
void addHelpMenu(const WindowParts& parts);

void showContextMenu(const WindowParts& parts, QPoint globalPosition);
/// What the mouse and keys do at the moment.
QString currentHint(const WindowParts& parts);

} // namespace carom::editor
