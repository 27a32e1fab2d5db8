#include "editor/base/text.h"
#include "editor/panels/move_log_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/widgets.h"
#include "editor/window/bars.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileInfo>
#include <QMainWindow>

namespace carom::editor {
namespace {

/// Calls `refresh` when the current map changes, and whenever a part of its server side sends the signal.
template <class Part>
void followPart(const WindowParts& parts, QObject* owner, Part ServerSide::* part, void (Part::*signal)(),
                const std::function<void(Part*)>& refresh) {
    QObject::connect(&parts.workspace, &Workspace::currentMapChanged, owner,
                     [=, link = QMetaObject::Connection()]() mutable {
                         QObject::disconnect(link);
                         Part* current = parts.hasMap()() ? &(parts.tab().server().*part) : nullptr;
                         if (current) {
                             link = QObject::connect(current, signal, owner, [=] { refresh(current); });
                         }
                         refresh(current);
                     });
}

/// Zooms in on what is too small to see.
void bringIntoView(Canvas& canvas, const Aabb& place) {
    const Camera& camera = canvas.camera();
    if (std::max(place.size().x, place.size().z) < camera.metres(8) &&
        camera.scale() < Camera::normalScale / 4) {
        canvas.lookAt(place.centre(), Camera::normalScale);
    } else if (!camera.visibleArea().contains(place.centre())) {
        canvas.lookAt(place.centre(), camera.scale());
    }
}

void addProblemsDock(const WindowParts& parts) {
    auto* panel = new ProblemsPanel(parts.preferences.options());
    QDockWidget* dock =
        addDock(parts.window, Qt::BottomDockWidgetArea, "problems", Tr::tr("Problems"), panel);
    parts.panels.problemsDock = dock;

    auto* title = static_cast<PanelTitle*>(dock->titleBarWidget());
    QToolButton* dismissed = smallButton({}, Tr::tr("Show dismissed problems"));
    dismissed->setCheckable(true);
    dismissed->setFixedHeight(20);
    dismissed->hide();
    title->layout()->addWidget(dismissed);
    QObject::connect(dismissed, &QToolButton::toggled, panel, &ProblemsPanel::showDismissed);

    QObject::connect(&parts.workspace, &Workspace::currentMapChanged, panel, [parts, panel] {
        panel->attach(parts.hasMap()() ? &parts.tab().server().checker : nullptr);
    });
    QObject::connect(panel, &ProblemsPanel::problemChosen, panel, [parts](const Problem& problem) {
        Selection keys;
        std::ranges::transform(problem.objects, std::back_inserter(keys), &MapObject::key);
        parts.document().select(keys);
        if (problem.place) {
            bringIntoView(parts.tab().canvas(), *problem.place);
        }
    });
    const auto hadErrors = std::make_shared<bool>();
    followPart<Checker>(parts, dock, &ServerSide::checker, &Checker::problemsChanged, [=](Checker* checker) {
        const std::size_t count = checker ? checker->problems().size() : 0;
        const Checked* checked = checker ? checker->checked() : nullptr;
        title->setTexts(
            count == 0 ? Tr::tr("Problems") : Tr::tr("Problems (%L1)").arg(count),
            checked && checked->survey.rules
                ? Tr::tr("boxes on the server: %L1").arg(checked->survey.rules->map().obstacles.size())
                : QString());
        dismissed->setVisible(checked && !checked->survey.dismissed.empty());
        dismissed->setText(Tr::tr("Dismissed: %L1").arg(checked ? checked->survey.dismissed.size() : 0));
        // A closed panel must not hide that the server would refuse the map.
        const bool isBroken = checker != nullptr && hasErrors(checker->problems());
        if (!std::exchange(*hadErrors, isBroken) && isBroken) {
            dock->show();
        }
    });
}

void addMoveLogDock(const WindowParts& parts) {
    auto* panel = new MoveLogPanel(parts.preferences.options());
    QDockWidget* dock = addDock(parts.window, Qt::BottomDockWidgetArea, "moveLog", Tr::tr("Move log"), panel);
    stackAboveProblems(parts, dock);
    // It shows while the current map has a log open.
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->toggleViewAction()->setVisible(false);
    dock->hide();
    const auto showIfOpen = [parts, dock] {
        const QString path = parts.hasMap()() ? parts.tab().server().log.path() : QString();
        static_cast<PanelTitle*>(dock->titleBarWidget())
            ->setTexts(Tr::tr("Move log"), QFileInfo(path).fileName().left(60));
        if (dock->isHidden() != path.isEmpty()) {
            dock->setVisible(!path.isEmpty());
            parts.actions.refresh();
        }
    };
    QObject::connect(&parts.workspace, &Workspace::currentMapChanged, panel, [parts, panel] {
        panel->attach(parts.hasMap()() ? &parts.tab().server().log : nullptr);
    });
    followPart<FollowedLog>(parts, dock, &ServerSide::log, &FollowedLog::changed,
                            [showIfOpen](FollowedLog*) { showIfOpen(); });
    // Restoring a layout shows and hides docks too.
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, showIfOpen, Qt::QueuedConnection);
    QObject::connect(panel, &MoveLogPanel::moveChosen, panel,
                     [parts](const Aabb& place) { bringIntoView(parts.tab().canvas(), place); });
}

} // namespace

void addServerDocks(const WindowParts& parts) {
    addProblemsDock(parts);
    addMoveLogDock(parts);
}

void stackAboveProblems(const WindowParts& parts, QDockWidget* dock) {
    QMainWindow& window = parts.window;
    window.addDockWidget(Qt::BottomDockWidgetArea, dock, Qt::Vertical);
    window.addDockWidget(Qt::BottomDockWidgetArea, parts.panels.problemsDock, Qt::Vertical);
    // Qt would share out the height that the stack already has. Here it is the canvas that gives way.
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, [&window, dock] {
        QList<QDockWidget*> stack;
        QList<int> heights;
        for (QDockWidget* other : window.findChildren<QDockWidget*>()) {
            if (other->isVisible() && window.dockWidgetArea(other) == Qt::BottomDockWidgetArea) {
                stack.append(other);
                const int least = other->sizeHint().height();
                heights.append(other == dock ? least : std::max(other->height(), least));
            }
        }
        QTimer::singleShot(0, dock, [&window, stack, heights] {
            window.resizeDocks(stack, heights, Qt::Vertical);
            // The old separators are not painted over otherwise.
            window.update();
        });
    });
}

} // namespace carom::editor
