#pragma once

#include "editor/panels/panel_descriptor.h"
#include "editor/window/docks/dock_layout.h"
#include "editor/window/docks/panel_dock.h"

#include <QTimer>

namespace carom::editor {

/// Puts the panels into their docks. What each dock shows follows from the DockLayout, the mode and the
/// panels' tabs, so nothing else may show or hide a dock.
class Panels : public QObject {
    Q_OBJECT

public:
    Panels(QMainWindow& window, Workspace& workspace, Preferences& preferences);

    /// Makes a dock for each DockId and a page for each row of the panel table. The menus must exist.
    void build(const ActionSet& actions);
    /// Deletes the docks and the panels.
    void clear();

    /// Where the docks are, and how wide.
    QByteArray saveState() const;
    void restoreState(const QByteArray& state);
    /// The same with the DockLayout, for the next start.
    QVariantMap save() const;
    void restore(const QVariantMap& stored);
    void reset();

    /// Brings a panel into sight, and returns it. One that shows only in a run is there at the next run.
    QWidget& open(PanelId id);
    bool isClosed(PanelId id) const;
    void setClosed(PanelId id, bool closed);

    bool areHidden() const { return areHidden_; }
    void setHidden(bool hidden);

    /// For each dock in sight, its open panel, or its tab if it is folded.
    QList<QWidget*> focusStops() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        PanelDescriptor descriptor;
        PanelDock::Page page;
        /// As its tab said when no mouse button was last held.
        bool isEmpty = false;
    };
    enum class Wish { Open, Fold };

    void addPanel(PanelId id, const ActionSet& actions);
    void placeDocks();

    bool isRunning() const;
    bool showsCapture() const;
    std::optional<DockChoice>& choiceOf(DockId dock, bool inRun);
    void choose(PanelId id, bool folded);
    void grantWishes();

    std::vector<PanelId> listedIn(DockId dock) const;
    DockView viewOf(DockId dock);
    /// Does nothing if every dock already shows what it should.
    void follow();
    void display();

    std::vector<DockId> resizableIn(Qt::DockWidgetArea area) const;
    void applyHeights();
    void adoptHeights();

    QMainWindow& window_;
    Workspace& workspace_;
    Preferences& preferences_;
    DockLayout layout_;
    std::map<DockId, PanelDock*> docks_;
    std::map<PanelId, Entry> entries_;
    /// What the panels have asked for through their tabs, until it can be done without getting in the way.
    std::map<PanelId, Wish> wishes_;
    QTimer retry_;
    bool areHidden_ = false;
};

} // namespace carom::editor
