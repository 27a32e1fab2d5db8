#include "core/compare/conflicts.h"
#include "editor/base/text.h"
#include "editor/panels/panel_descriptor.h"
#include "editor/panels/server/move_log_panel.h"
#include "editor/panels/server/problems_panel.h"

#include <QFileInfo>
#include <QLayout>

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

/// Their rows are put into words as they are painted.
void repaintOnNewUnits(const PanelContext& context, QAbstractItemView* view) {
    QObject::connect(&context.workspace, &Workspace::unitsChanged, view->viewport(),
                     qOverload<>(&QWidget::update));
}

/// Counts the problems on the tab. Errors open the dock, and it folds when the last problem has gone.
void reportProblemsOnTab(const PanelContext& context) {
    struct Seen {
        bool problems = false;
        bool errors = false;
    };
    const auto seen = std::make_shared<Seen>();
    followPart<Checker>(
        context, &context.tab, &ServerSide::checker, &Checker::problemsChanged, [=](Checker* checker) {
            const auto problems = checker ? checker->problems() : std::span<const Problem>();
            context.tab.setAvailable(checker != nullptr);
            if (problems.empty() && (!checker || !checker->checked())) {
                context.tab.setCount({});
                seen->errors = false;
                return;
            }
            const Seen before = std::exchange(*seen, {!problems.empty(), hasErrors(problems)});
            const char* mild = seen->problems ? "warning" : "";
            context.tab.setCount(problems.size(), seen->errors ? "error" : mild);
            // During a run it would take the timeline's place.
            if (seen->errors && !before.errors && !context.workspace.current()->runController().isActive()) {
                context.tab.askToOpen();
            } else if (before.problems && !seen->problems) {
                context.tab.askToFold();
            }
        });
}

QWidget* makeProblemsPanel(const PanelContext& context) {
    auto* panel = new ProblemsPanel(context.preferences.options());
    QToolButton* dismissed = smallButton({}, Tr::tr("Show dismissed problems"));
    dismissed->setCheckable(true);
    dismissed->setFixedHeight(20);
    dismissed->hide();
    context.title.layout()->addWidget(dismissed);
    QObject::connect(dismissed, &QToolButton::toggled, panel, &ProblemsPanel::showDismissed);
    QObject::connect(dismissed, &QToolButton::toggled, &context.tab, &PanelTab::askToOpen);

    QObject::connect(&context.workspace, &Workspace::currentMapChanged, panel, [context, panel] {
        panel->attach(context.workspace.current() ? &context.workspace.current()->server().checker : nullptr);
    });
    QObject::connect(panel, &ProblemsPanel::problemChosen, panel, [context](const Problem& problem) {
        Selection keys;
        std::ranges::transform(problem.objects, std::back_inserter(keys), &MapObject::key);
        context.workspace.current()->document().select(keys);
        if (problem.place) {
            Canvas& canvas = context.workspace.current()->canvas();
            problem.code() == conflictCode ? canvas.pointOutWhole(*problem.place)
                                           : canvas.pointOut(*problem.place);
        }
    });
    followPart<Checker>(
        context, panel, &ServerSide::checker, &Checker::problemsChanged, [=](Checker* checker) {
            const CheckedMap* checked = checker ? checker->checked() : nullptr;
            context.title.setTexts(
                {},
                checked && checked->report.rules
                    ? Tr::tr("boxes on the server: %L1").arg(checked->report.rules->map().obstacles.size())
                    : QString());
            dismissed->setVisible(checked && !checked->report.dismissed.empty());
            dismissed->setText(Tr::tr("Dismissed: %L1").arg(checked ? checked->report.dismissed.size() : 0));
        });
    QObject::connect(panel->model(), &QAbstractItemModel::modelReset, &context.tab,
                     [context, panel] { context.tab.setEmpty(panel->rows().rowCount() == 0); });
    context.tab.setEmpty(true);
    context.tab.setAvailable(false);
    QObject::connect(&context.workspace, &Workspace::problemsWanted, &context.tab, &PanelTab::askToOpen);
    reportProblemsOnTab(context);
    repaintOnNewUnits(context, panel);
    return panel;
}

/// Its tab is there while the current map has a log open.
QWidget* makeMoveLogPanel(const PanelContext& context) {
    auto* panel = new MoveLogPanel(context.preferences.options());
    QObject::connect(&context.workspace, &Workspace::currentMapChanged, panel, [context, panel] {
        panel->attach(context.workspace.current() ? &context.workspace.current()->server().log : nullptr);
    });
    context.tab.setAvailable(false);
    followPart<FollowedLog>(context, panel, &ServerSide::log, &FollowedLog::changed, [=](FollowedLog* log) {
        const bool isOpen = log != nullptr && !log->path().isEmpty();
        if (isOpen) {
            context.tab.setLabel(Tr::tr("Move log: %1").arg(QFileInfo(log->path()).fileName().left(24)));
            context.tab.setCount(log->notable().size(), log->differing() > 0 ? "error" : "");
        }
        if (isOpen != context.tab.isAvailable()) {
            context.tab.setAvailable(isOpen);
            context.actions.refresh();
        }
    });
    QObject::connect(panel, &MoveLogPanel::moveChosen, panel,
                     [context](const Aabb& place) { context.workspace.current()->canvas().pointOut(place); });
    repaintOnNewUnits(context, panel->findChild<QTableView*>());
    return panel;
}

} // namespace

PanelDescriptor problemsPanel() {
    return {
        .name = "problems", .title = Tr::tr("Problems"), .dock = DockId::Bottom, .make = makeProblemsPanel};
}

PanelDescriptor moveLogPanel() {
    return {.name = "moveLog", .title = Tr::tr("Move log"), .dock = DockId::Bottom, .make = makeMoveLogPanel};
}

} // namespace carom::editor
