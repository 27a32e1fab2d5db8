#pragma once

#include "editor/window/docks/panels.h"
#include "editor/window/menus/menus.h"

#include <QMainWindow>

namespace carom::editor {

/// Assembles the editor's menus, bars, panels and workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    /// Shows the window as it was left. At the first start it fills a screen that is too small for it.
    void appear();
    /// Offers any unsaved work, and opens the last session's maps and then these. Show the window first.
    void start(const QStringList& paths);

    const WindowParts& parts() const { return parts_; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Adds the menus, bars, docks and start page, which hold nothing of the maps.
    void buildUi();
    /// Rebuilds those in the current language, without touching the open maps.
    void rebuildUi();
    void refresh();

    Preferences preferences_;
    ActionSet actions_{*this};
    Workspace workspace_{preferences_};
    TaskBar tasks_;
    Files files_;
    Panels panels_{*this, workspace_, preferences_};
    WindowParts parts_{*this, actions_, workspace_, files_, tasks_, preferences_, panels_};
};

} // namespace carom::editor
