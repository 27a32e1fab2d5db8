#include "editor/panels/server/server_pages.h"

#include "editor/base/text.h"
#include "editor/panels/panel_descriptor.h"
#include "editor/panels/server/move_log_panel.h"
#include "editor/panels/server/problems_panel.h"
#include "editor/widgets/bottom_docks.h"
#include "editor/widgets/widgets.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileInfo>
#include <QMainWindow>
#include <QTabBar>
#include <QTimer>

namespace carom::editor {
namespace {

/// Calls `refresh` when the current map changes, and whenever that map's `part` emits `signal`.
template <class Part>
void followPart(const PanelContext& context, QObject* owner, Part ServerSide::* part, void (Part::*signal)(),
                const std::function<void(Part*)>& refresh) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the connection owns its copy of `refresh`.
    QObject::connect(&context.workspace, &Workspace::currentMapChanged, owner,
                     [=, link = QMetaObject::Connection()]() mutable {
                         QObject::disconnect(link);
                         Part* current = context.workspace.current()
                                             ? &(context.workspace.current()->server().*part)
                                             : nullptr;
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

/// The pages of the dock under the canvas, as its tabs count them.
constexpr int problemsPage = 0;
constexpr int moveLogPage = 1;

void connectProblems(const PanelContext& context, ProblemsPanel* panel, QTabBar* pages) {
    QDockWidget* dock = &context.dock;

    PanelTitle* title = &context.title;
    QToolButton* dismissed = smallButton({}, Tr::tr("Show dismissed problems"));
    dismissed->setCheckable(true);
    dismissed->setFixedHeight(20);
    dismissed->hide();
    title->layout()->addWidget(dismissed);
    QObject::connect(dismissed, &QToolButton::toggled, panel, &ProblemsPanel::showDismissed);
    QObject::connect(dismissed, &QToolButton::toggled, pages,
                     [pages] { pages->setCurrentIndex(problemsPage); });

    QObject::connect(&context.workspace, &Workspace::currentMapChanged, panel, [context, panel] {
        panel->attach(context.workspace.current() ? &context.workspace.current()->server().checker : nullptr);
    });
    QObject::connect(panel, &ProblemsPanel::problemChosen, panel, [context](const Problem& problem) {
        Selection keys;
        std::ranges::transform(problem.objects, std::back_inserter(keys), &MapObject::key);
        context.workspace.current()->document().select(keys);
        if (problem.place) {
            bringIntoView(context.workspace.current()->canvas(), *problem.place);
        }
    });
    const auto hadErrors = std::make_shared<bool>();
    followPart<Checker>(
        context, dock, &ServerSide::checker, &Checker::problemsChanged, [=](Checker* checker) {
            const std::size_t count = checker ? checker->problems().size() : 0;
            const CheckedMap* checked = checker ? checker->checked() : nullptr;
            pages->setTabText(problemsPage,
                              count == 0 ? Tr::tr("Problems") : Tr::tr("Problems (%L1)").arg(count));
            title->setTexts(
                {},
                checked && checked->report.rules
                    ? Tr::tr("boxes on the server: %L1").arg(checked->report.rules->map().obstacles.size())
                    : QString());
            dismissed->setVisible(checked && !checked->report.dismissed.empty());
            dismissed->setText(Tr::tr("Dismissed: %L1").arg(checked ? checked->report.dismissed.size() : 0));
            // A closed panel must not hide that the server would refuse the map.
            const bool isBroken = checker != nullptr && hasErrors(checker->problems());
            if (!std::exchange(*hadErrors, isBroken) && isBroken) {
                dock->show();
                pages->setCurrentIndex(problemsPage);
            }
        });
}

/// Its tab is there while the current map has a log open.
void connectMoveLog(const PanelContext& context, MoveLogPanel* panel, QTabBar* pages) {
    QObject::connect(&context.workspace, &Workspace::currentMapChanged, panel, [context, panel] {
        panel->attach(context.workspace.current() ? &context.workspace.current()->server().log : nullptr);
    });
    const auto shownPath = std::make_shared<QString>();
    followPart<FollowedLog>(context, panel, &ServerSide::log, &FollowedLog::changed, [=](FollowedLog* log) {
        const QString path = log ? log->path() : QString();
        if (std::exchange(*shownPath, path) == path) {
            return;
        }
        pages->removeTab(moveLogPage);
        if (!path.isEmpty()) {
            const QString name = withoutMnemonics(QFileInfo(path).fileName().left(30));
            pages->setCurrentIndex(pages->addTab(Tr::tr("Move log: %1").arg(name)));
            context.dock.show();
        }
        context.actions.refresh();
    });
    QObject::connect(panel, &MoveLogPanel::moveChosen, panel, [context](const Aabb& place) {
        bringIntoView(context.workspace.current()->canvas(), place);
    });
}

QWidget* makeServerPages(const PanelContext& context) {
    auto* problems = new ProblemsPanel(context.preferences.options());
    auto* moves = new MoveLogPanel(context.preferences.options());
    // A QStackedWidget would be as high as its highest page. This is as high as the visible one.
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(problems);
    column->addWidget(moves);
    moves->hide();

    auto* pages = new QTabBar;
    pages->setObjectName("serverPages");
    pages->setAccessibleName(Tr::tr("Problems and move log"));
    pages->setDrawBase(false);
    pages->setFixedHeight(pages->fontMetrics().height() + 3);
    pages->setUsesScrollButtons(false);
    pages->setElideMode(Qt::ElideRight);
    pages->addTab(Tr::tr("Problems"));
    context.title.setTexts({}, {});
    static_cast<QBoxLayout*>(context.title.layout())->insertWidget(0, pages);
    QObject::connect(pages, &QTabBar::currentChanged, content, [=](int page) {
        (page == problemsPage ? static_cast<QWidget*>(moves) : problems)->hide();
        (page == problemsPage ? static_cast<QWidget*>(problems) : moves)->show();
        QTimer::singleShot(0, &context.dock, [context] { fitBottomDocks(context.window, &context.dock); });
    });
    // Their rows are put into words as they are painted.
    QObject::connect(&context.workspace, &Workspace::unitsChanged, content, [content] {
        for (const auto* view : content->findChildren<QAbstractItemView*>()) {
            view->viewport()->update();
        }
    });
    connectProblems(context, problems, pages);
    connectMoveLog(context, moves, pages);
    return content;
}

} // namespace

void focusProblems(QDockWidget& dock) {
    dock.findChild<QTabBar*>()->setCurrentIndex(problemsPage);
    dock.findChild<ProblemsPanel*>()->setFocus(Qt::ShortcutFocusReason);
}

PanelDescriptor problemsPanel() {
    return {.name = "problems",
            .title = Tr::tr("Problems"),
            .area = Qt::BottomDockWidgetArea,
            .make = makeServerPages};
}

} // namespace carom::editor
