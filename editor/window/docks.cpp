#include "editor/panels/panel_descriptor.h"
#include "editor/widgets/bottom_docks.h"
#include "editor/window/bars.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QTimer>

namespace carom::editor {
namespace {

/// A property of a dock that was just shown: the fraction of the window's height that it should get.
constexpr auto pendingShare = "shareDue";

/// Resizes an area's docks in one call. One at a time, each would take its height from its neighbour.
void distributeHeight(QMainWindow& window, Qt::DockWidgetArea area) {
    QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    docks.removeIf(
        [&](QDockWidget* dock) { return dock->isHidden() || window.dockWidgetArea(dock) != area; });
    const auto dueTo = [&](const QDockWidget* dock) {
        return qRound(dock->property(pendingShare).toDouble() * window.height());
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
        dock->setProperty(pendingShare, {});
    }
    window.resizeDocks(docks, heights, Qt::Vertical);
}

/// A dock at the side gets its first height from the descriptor, and later comes back as high as it was.
void showOnlyInRun(const WindowParts& parts, PanelId id, QDockWidget* dock, const RunOnly& runOnly) {
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->toggleViewAction()->setVisible(false);
    dock->hide();
    const auto showIfWanted = [parts, id, dock, setting = runOnly.setting,
                               share = std::make_shared<double>(runOnly.heightShare)] {
        const bool shows = parts.isSimulating()() && parts.preferences.isShown(setting) &&
                           panelSuits(id, parts.showsCapture()());
        if (shows == !dock->isHidden()) {
            return;
        }
        if (shows && parts.window.dockWidgetArea(dock) != Qt::BottomDockWidgetArea) {
            dock->setProperty(pendingShare, *share);
            // Deferred, so that docks which appear together are sized together.
            QTimer::singleShot(0, dock, [parts, dock] {
                if (dock->property(pendingShare).isValid()) {
                    distributeHeight(parts.window, parts.window.dockWidgetArea(dock));
                }
            });
        } else if (dock->isVisible() && !dock->property(pendingShare).isValid()) {
            *share = 1.0 * dock->height() / parts.window.height();
        }
        dock->setVisible(shows);
    };
    QObject::connect(&parts.workspace, &Workspace::statusChanged, dock, showIfWanted);
    // Restoring a layout shows and hides docks too.
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, showIfWanted, Qt::QueuedConnection);
}

/// A property of a dock that is hidden only while a capture shows.
constexpr auto isSetAside = "setAside";

void setAsideUnlessSuited(const WindowParts& parts, PanelId id, QDockWidget* dock) {
    QObject::connect(&parts.workspace, &Workspace::statusChanged, dock, [parts, id, dock] {
        const bool suits = panelSuits(id, parts.showsCapture()());
        dock->toggleViewAction()->setEnabled(suits);
        if (suits ? dock->property(isSetAside).toBool() : !dock->isHidden()) {
            dock->setProperty(isSetAside, !suits);
            dock->setVisible(suits);
        }
    });
}

QDockWidget* addDock(const WindowParts& parts, const PanelDescriptor& panel) {
    auto* dock = new QDockWidget(panel.title);
    auto* title = new PanelTitle(panel.title);
    dock->setObjectName(panel.name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setTitleBarWidget(title);
    dock->setWidget(
        panel.make({parts.window, *dock, *title, parts.workspace, parts.actions, parts.preferences}));
    parts.window.addDockWidget(panel.area, dock);
    return dock;
}

} // namespace

QByteArray saveLayout(QMainWindow& window) {
    QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* dock) { return !dock->property(isSetAside).toBool(); });
    std::ranges::for_each(docks, &QWidget::show);
    QByteArray state = window.saveState();
    std::ranges::for_each(docks, &QWidget::hide);
    return state;
}

void addPanels(const WindowParts& parts) {
    QMainWindow& window = parts.window;
    // The side panels reach the full height, and the bottom ones lie between them.
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QMenu* menu = parts.actions[action::viewPanels]->menu();
    QAction* separator = menu->actions().front();
    for (const PanelId id : allPanels) {
        const PanelDescriptor panel = describePanel(id);
        QDockWidget* dock = addDock(parts, panel);
        parts.panels.docks[id] = dock;
        if (panel.runOnly) {
            showOnlyInRun(parts, id, dock, *panel.runOnly);
        } else {
            menu->insertAction(separator, dock->toggleViewAction());
            setAsideUnlessSuited(parts, id, dock);
        }
        if (panel.area == Qt::BottomDockWidgetArea && id != PanelId::Problems) {
            window.addDockWidget(panel.area, dock, Qt::Vertical);
            QObject::connect(dock, &QDockWidget::visibilityChanged, dock,
                             [&window, dock] { fitBottomDocks(window, dock); });
        }
    }
    const auto dock = [&](PanelId id) { return parts.panels.docks.at(id); };
    // Adding it again puts it below the other bottom docks.
    window.addDockWidget(Qt::BottomDockWidgetArea, dock(PanelId::Problems), Qt::Vertical);
    window.resizeDocks({dock(PanelId::Objects), dock(PanelId::Inspector)}, {230, 316}, Qt::Horizontal);
    window.resizeDocks({dock(PanelId::Objects), dock(PanelId::Prefabs), dock(PanelId::History)},
                       {390, 230, 150}, Qt::Vertical);
}

} // namespace carom::editor
