#include "editor/base/text.h"
#include "editor/panels/run/run_panel.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"

#include <QDockWidget>
#include <QMainWindow>

namespace carom::editor {
namespace {

/// Of the window's height, on a dock that has appeared and is yet to be given it.
constexpr auto shareDue = "shareDue";

/// All at once, or each would take its room from its neighbour.
void shareOutHeight(QMainWindow& window, Qt::DockWidgetArea area) {
    QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    docks.removeIf(
        [&](QDockWidget* dock) { return dock->isHidden() || window.dockWidgetArea(dock) != area; });
    const auto dueTo = [&](const QDockWidget* dock) {
        return qRound(dock->property(shareDue).toDouble() * window.height());
    };
    int left = 0;
    int ofOthers = 0;
    for (const QDockWidget* dock : docks) {
        left += dock->height() - dueTo(dock);
        ofOthers += dueTo(dock) == 0 ? dock->height() : 0;
    }
    QList<int> heights;
    for (QDockWidget* dock : docks) {
        // The others share what is left.
        const int kept = std::max(left * dock->height() / std::max(ofOthers, 1), 1);
        heights.append(dueTo(dock) > 0 ? dueTo(dock) : kept);
        dock->setProperty(shareDue, {});
    }
    window.resizeDocks(docks, heights, Qt::Vertical);
}

/// `firstShare` is of the window's height, for a dock at the side. Later it comes back as high as it was.
void addRunDock(const WindowParts& parts, Qt::DockWidgetArea area, const QString& id, const QString& title,
                RunPanel* panel, bool Options::* wanted, double firstShare) {
    QDockWidget* dock = addDock(parts.window, area, id, title, panel);
    if (area == Qt::BottomDockWidgetArea) {
        stackAboveProblems(parts, dock);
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
    const auto showIfWanted = [parts, dock, wanted, share = std::make_shared<double>(firstShare)] {
        const bool shows = parts.isSimulating()() && parts.preferences.options().*wanted;
        if (shows == !dock->isHidden()) {
            return;
        }
        if (shows && parts.window.dockWidgetArea(dock) != Qt::BottomDockWidgetArea) {
            dock->setProperty(shareDue, *share);
            // Later, when those that appear with it are there too.
            QTimer::singleShot(0, dock, [parts, dock] {
                if (dock->property(shareDue).isValid()) {
                    shareOutHeight(parts.window, parts.window.dockWidgetArea(dock));
                }
            });
        } else if (dock->isVisible() && !dock->property(shareDue).isValid()) {
            *share = 1.0 * dock->height() / parts.window.height();
        }
        dock->setVisible(shows);
    };
    QObject::connect(&parts.workspace, &Workspace::statusChanged, dock, showIfWanted);
    // Restoring a layout shows and hides docks too.
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, showIfWanted, Qt::QueuedConnection);
}

} // namespace

void addRunDocks(const WindowParts& parts) {
    const Options& options = parts.preferences.options();
    addRunDock(parts, Qt::BottomDockWidgetArea, "timeline", Tr::tr("Timeline"),
               makeTimelinePanel(options, parts.actions[action::simulationBreakpoints]->menu()),
               &Options::showTimeline, 0);
    addRunDock(parts, Qt::RightDockWidgetArea, "explanation", Tr::tr("Explanation"),
               makeExplanationPanel(options), &Options::showExplanation, 0.45);
    addRunDock(parts, Qt::RightDockWidgetArea, "monitor", Tr::tr("Step time"), makeMonitorPanel(options),
               &Options::showMonitor, 0.13);
    addRunDock(parts, Qt::LeftDockWidgetArea, "contactLog", Tr::tr("Contacts"), makeContactLogPanel(),
               &Options::showContactLog, 0.3);
}

} // namespace carom::editor
