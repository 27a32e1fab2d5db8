#pragma once

#include "editor/workspace/map_tab.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace carom::editor {

/// The middle of the window: a tab for each open map, or the start page. It passes on the signals of
/// the current tab, so that nothing else needs to follow tabs as they come and go.
class Workspace : public QStackedWidget {
    Q_OBJECT

public:
    explicit Workspace(const Preferences& preferences);
    ~Workspace() override;

    void setStartPage(QWidget* page);

    /// Null when no map is open.
    MapTab* current() const { return current_; }
    std::vector<MapTab*> tabs() const;
    /// The tab that shows a file or a sample, or null.
    MapTab* tabOf(const QString& path) const;
    void add(std::unique_ptr<MapTab> tab);
    /// Closes the tab without offering to save.
    void remove(MapTab* tab);
    void bringForward(MapTab* tab);
    void cycle(int by);

    ToolId tool() const { return tool_; }
    /// Stops the current run, unless the tool works during a run.
    void setTool(ToolId toolId);

signals:
    void tabAdded(carom::editor::MapTab* tab);
    /// A map was opened, closed or saved.
    void filesChanged();
    void currentMapChanged();
    /// Something changed on which commands, titles or hints depend.
    void statusChanged();
    /// shownUnits() gives other units than before.
    void unitsChanged();
    /// An edit gave the current map pixels.
    void pixelsAdded();
    void viewChanged();
    void frameChanged();
    // These two are shown in the status bar.
    void announced(const QString& news);
    void refused(const QString& reason);
    void menuRequested(QPoint globalPosition);
    // The Problems panel or the Changes panel should open.
    void problemsWanted();
    void changesWanted();

    void closeRequested(carom::editor::MapTab* tab);

private:
    void followCurrent();
    /// Returns true if the units changed.
    bool adoptUnits();
    void followUnits();
    void label(MapTab* tab);

    const Preferences& preferences_;
    QTabWidget* tabs_ = new QTabWidget;
    QWidget* startPage_ = nullptr;
    MapTab* current_ = nullptr;
    std::unique_ptr<QObject> subscription_;
    ToolId tool_ = ToolId::Select;
};

} // namespace carom::editor
