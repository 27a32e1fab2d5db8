#include "editor/base/text.h"
#include "editor/panels/run_panel.h"
#include "editor/panels/widgets.h"
#include "editor/window/bars.h"

#include <QDockWidget>
#include <QMainWindow>

namespace carom::editor {
namespace {

/// All at once, or each would take its room from its neighbour.
void shareOutHeight(QMainWindow& window, Qt::DockWidgetArea area) {
    QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    docks.removeIf(
        [&](QDockWidget* dock) { return dock->isHidden() || window.dockWidgetArea(dock) != area; });
    QList<int> heights;
    for (const QDockWidget* dock : docks) {
        const QVariant share = dock->property("share");
        const int unchanged = area == Qt::BottomDockWidgetArea
                                  ? dock->height()
                                  : std::min(dock->height(), window.height() * 2 / 7);
        heights.append(share.isValid() ? static_cast<int>(share.toDouble() * window.height()) : unchanged);
    }
    window.resizeDocks(docks, heights, Qt::Vertical);
}

/// `share` is of the window's height, for a dock at the side.
void addRunDock(const WindowParts& parts, Qt::DockWidgetArea area, const QString& id, const QString& title,
                RunPanel* panel, bool Options::* wanted, double share) {
    QDockWidget* dock = addDock(parts.window, area, id, title, panel);
    if (area == Qt::BottomDockWidgetArea) {
        stackAboveProblems(parts.window, dock);
    }
    // An option shows it, together with the run.
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->toggleViewAction()->setVisible(false);
    dock->hide();
    QObject::connect(panel, &RunPanel::titled, static_cast<PanelTitle*>(dock->titleBarWidget()),
                     &PanelTitle::setTexts);
    QObject::connect(&parts.workspace, &Workspace::currentMapChanged, panel, [parts, panel] {
        MapTab* tab = parts.workspace.current();
        panel->attach(tab ? &tab->simulation() : nullptr, tab ? &tab->inquiry() : nullptr);
    });
    const auto showIfWanted = [parts, dock, area, wanted, share] {
        const bool shows = parts.isSimulating()() && parts.preferences.options().*wanted;
        if (shows == !dock->isHidden()) {
            return;
        }
        dock->setVisible(shows);
        if (shows && area != Qt::BottomDockWidgetArea && !dock->property("sized").toBool()) {
            dock->setProperty("sized", true);
            // Later, when those that appear with it are there too.
            QTimer::singleShot(0, dock, [parts, dock, share] {
                dock->setProperty("share", share);
                shareOutHeight(parts.window, parts.window.dockWidgetArea(dock));
            });
        }
    };
    QObject::connect(&parts.workspace, &Workspace::statusChanged, dock, showIfWanted);
    // Restoring a layout shows and hides docks too.
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, showIfWanted, Qt::QueuedConnection);
}

} // namespace

void addRunDocks(const WindowParts& parts) {
    const Options& options = parts.preferences.options();
    addRunDock(parts, Qt::BottomDockWidgetArea, "timeline", Tr::tr("Timeline"),
               makeTimelinePanel(options, parts.actions["simulation.breakpoints"]->menu()),
               &Options::showTimeline, 0);
    addRunDock(parts, Qt::RightDockWidgetArea, "explanation", Tr::tr("Explanation"),
               makeExplanationPanel(options), &Options::showExplanation, 0.45);
    addRunDock(parts, Qt::RightDockWidgetArea, "monitor", Tr::tr("Step time"), makeMonitorPanel(options),
               &Options::showMonitor, 0.13);
    addRunDock(parts, Qt::LeftDockWidgetArea, "contactLog", Tr::tr("Contacts"), makeContactLogPanel(),
               &Options::showContactLog, 0.3);
}

} // namespace carom::editor
