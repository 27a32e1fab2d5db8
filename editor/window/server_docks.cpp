#include "editor/base/text.h"
#include "editor/panels/server/move_log_panel.h"
#include "editor/panels/server/problems_panel.h"
#include "editor/widgets/widgets.h"
#include "editor/window/bars.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileInfo>
#include <QMainWindow>
#include <QTabBar>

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

/// Gives one dock under the canvas the height that it asks for. Qt would share out the height that the
/// stack already has; here it is the canvas that gives way.
void fitBottomDocks(QMainWindow& window, QDockWidget* dock) {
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
}

/// The pages of the dock under the canvas, as its tabs count them.
constexpr int problemsPage = 0;
constexpr int moveLogPage = 1;

void connectProblems(const WindowParts& parts, ProblemsPanel* panel, QTabBar* pages) {
    QDockWidget* dock = parts.panels.problemsDock;

    auto* title = static_cast<PanelTitle*>(dock->titleBarWidget());
    QToolButton* dismissed = smallButton({}, Tr::tr("Show dismissed problems"));
    dismissed->setCheckable(true);
    dismissed->setFixedHeight(20);
    dismissed->hide();
    title->layout()->addWidget(dismissed);
    QObject::connect(dismissed, &QToolButton::toggled, panel, &ProblemsPanel::showDismissed);
    QObject::connect(dismissed, &QToolButton::toggled, pages,
                     [pages] { pages->setCurrentIndex(problemsPage); });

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
        pages->setTabText(problemsPage,
                          count == 0 ? Tr::tr("Problems") : Tr::tr("Problems (%L1)").arg(count));
        title->setTexts(
            {}, checked && checked->survey.rules
                    ? Tr::tr("boxes on the server: %L1").arg(checked->survey.rules->map().obstacles.size())
                    : QString());
        dismissed->setVisible(checked && !checked->survey.dismissed.empty());
        dismissed->setText(Tr::tr("Dismissed: %L1").arg(checked ? checked->survey.dismissed.size() : 0));
        // A closed panel must not hide that the server would refuse the map.
        const bool isBroken = checker != nullptr && hasErrors(checker->problems());
        if (!std::exchange(*hadErrors, isBroken) && isBroken) {
            dock->show();
            pages->setCurrentIndex(problemsPage);
        }
    });
}

/// Its tab is there while the current map has a log open.
void connectMoveLog(const WindowParts& parts, MoveLogPanel* panel, QTabBar* pages) {
    QObject::connect(&parts.workspace, &Workspace::currentMapChanged, panel, [parts, panel] {
        panel->attach(parts.hasMap()() ? &parts.tab().server().log : nullptr);
    });
    const auto shownPath = std::make_shared<QString>();
    followPart<FollowedLog>(parts, panel, &ServerSide::log, &FollowedLog::changed, [=](FollowedLog* log) {
        const QString path = log ? log->path() : QString();
        if (std::exchange(*shownPath, path) == path) {
            return;
        }
        pages->removeTab(moveLogPage);
        if (!path.isEmpty()) {
            const QString name = withoutMnemonics(QFileInfo(path).fileName().left(30));
            pages->setCurrentIndex(pages->addTab(Tr::tr("Move log: %1").arg(name)));
            parts.panels.problemsDock->show();
        }
        parts.actions.refresh();
    });
    QObject::connect(panel, &MoveLogPanel::moveChosen, panel,
                     [parts](const Aabb& place) { bringIntoView(parts.tab().canvas(), place); });
}

} // namespace

void addServerDocks(const WindowParts& parts) {
    auto* problems = new ProblemsPanel(parts.preferences.options());
    auto* moves = new MoveLogPanel(parts.preferences.options());
    // Unlike a stack, this is only as high as the page on show.
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(problems);
    column->addWidget(moves);
    moves->hide();
    QDockWidget* dock =
        addDock(parts.window, Qt::BottomDockWidgetArea, "problems", Tr::tr("Problems"), content);
    parts.panels.problemsDock = dock;

    auto* pages = new QTabBar;
    pages->setObjectName("serverPages");
    pages->setAccessibleName(Tr::tr("Problems and move log"));
    pages->setDrawBase(false);
    pages->setFixedHeight(pages->fontMetrics().height() + 3);
    pages->setUsesScrollButtons(false);
    pages->setElideMode(Qt::ElideRight);
    pages->addTab(Tr::tr("Problems"));
    static_cast<PanelTitle*>(dock->titleBarWidget())->setTexts({}, {});
    static_cast<QBoxLayout*>(dock->titleBarWidget()->layout())->insertWidget(0, pages);
    QObject::connect(pages, &QTabBar::currentChanged, content, [=](int page) {
        (page == problemsPage ? static_cast<QWidget*>(moves) : problems)->hide();
        (page == problemsPage ? static_cast<QWidget*>(problems) : moves)->show();
        QTimer::singleShot(0, dock, [parts, dock] { fitBottomDocks(parts.window, dock); });
    });
    connectProblems(parts, problems, pages);
    connectMoveLog(parts, moves, pages);
}

void goToProblems(const WindowParts& parts) {
    QDockWidget* dock = parts.panels.problemsDock;
    dock->show();
    dock->findChild<QTabBar*>()->setCurrentIndex(problemsPage);
    dock->findChild<ProblemsPanel*>()->setFocus(Qt::ShortcutFocusReason);
}

void stackAboveProblems(const WindowParts& parts, QDockWidget* dock) {
    QMainWindow& window = parts.window;
    window.addDockWidget(Qt::BottomDockWidgetArea, dock, Qt::Vertical);
    window.addDockWidget(Qt::BottomDockWidgetArea, parts.panels.problemsDock, Qt::Vertical);
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock,
                     [&window, dock] { fitBottomDocks(window, dock); });
}

} // namespace carom::editor
