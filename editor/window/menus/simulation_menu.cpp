#include "core/capture/playback/capture_view.h"
#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/panels/panel_descriptor.h"
#include "editor/panels/run/stress_dialog.h"
#include "editor/window/menus/menus.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {
namespace {

void addTransport(const WindowParts& parts, QMenu* menu) {
    ActionSet& actions = parts.actions;
    const auto isPlaying = [parts] { return parts.hasMap()() && parts.tab().runController().isPlaying(); };
    const auto playOrPause = [parts, isPlaying] {
        isPlaying() ? parts.tab().runController().pause() : parts.tab().ensureRun().play();
        parts.tab().setFocus();
    };
    QAction* play = actions.add(menu, action::simulationPlay, Tr::tr("&Play or Pause"), playOrPause)
                        .keys({{"F9"}})
                        .when(parts.hasMap())
                        .action();
    play->setIconVisibleInMenu(false);
    QObject::connect(&parts.workspace, &Workspace::statusChanged, play,
                     [play, isPlaying, playIcon = iconOnAccent("play"), pauseIcon = iconOnAccent("pause")] {
                         play->setIcon(isPlaying() ? pauseIcon : playIcon);
                     });
    actions.add(menu, "simulation.restart", Tr::tr("Rest&art"), [parts] { parts.tab().restart(); })
        .keys({{"F5"}})
        .when(parts.hasMap());
    actions
        .add(menu, action::simulationPlayFromHere, Tr::tr("P&lay from Here"),
             [parts] { parts.tab().playFrom(parts.dropPoint()); })
        .keys({{"Shift+F5"}})
        .when(parts.hasMap());
    actions
        .add(menu, "simulation.playFromThere", Tr::tr("Play from There Aga&in"),
             [parts] { parts.tab().playFrom(*parts.tab().lastPlayedFrom()); })
        .keys({{"Ctrl+F5"}})
        .when([parts] { return parts.hasMap()() && parts.tab().lastPlayedFrom(); });
    actions
        .add(menu, action::simulationStep, Tr::tr("Step One &Frame"),
             [parts] { parts.tab().ensureRun().step(); })
        .keys({{"."}})
        .icon("step")
        .when(parts.hasMap());
    actions
        .add(menu, action::simulationStepBack, Tr::tr("Step &Back"),
             [parts] { parts.tab().runController().stepBack(); })
        .keys({{Qt::Key_Comma}})
        .icon("step-back")
        .when(parts.isSimulating());
    actions
        .add(menu, action::simulationStop, Tr::tr("&Stop"), [parts] { parts.tab().runController().stop(); })
        .keys({{"Shift+F9"}})
        .icon("stop")
        .when(parts.isSimulating());

    QMenu* speeds = actions.addMenu(menu, "simulation.speed", Tr::tr("Spee&d"));
    for (const double speed : playSpeeds) {
        actions
            .add(speeds, "simulation.speed." + briefNumber(speed),
                 Tr::tr("Speed %1×").arg(briefNumber(speed)),
                 [parts, speed] { parts.tab().runController().setSpeed(speed); })
            .when(parts.hasMap())
            .checkedWhen(
                [parts, speed] { return parts.hasMap()() && parts.tab().runController().speed() == speed; });
    }
}

void askForFrame(const WindowParts& parts) {
    RunController& runController = parts.tab().ensureRun();
    runController.pause();
    bool accepted = false;
    const Frame* shown = runController.frame();
    const std::shared_ptr<const CaptureView> captured = shown ? shown->capture : nullptr;
    constexpr std::int64_t most = std::numeric_limits<int>::max();
    const auto now =
        static_cast<int>(std::clamp<std::int64_t>(shown ? shown->numberOf(shown->state.frame) : 0, 0, most));
    const int frame = QInputDialog::getInt(&parts.window, Tr::tr("Go to Frame"), Tr::tr("Frame:"), now, 0,
                                           std::numeric_limits<int>::max(), 1, &accepted);
    if (accepted) {
        const bool isNumbered = captured && !captured->capture.frames.empty();
        runController.goTo(isNumbered ? static_cast<std::int64_t>(captured->capture.frameNumbered(frame))
                                      : frame);
    }
}

void goToContact(const WindowParts& parts, Direction direction) {
    parts.tab().ensureRun();
    parts.tab().explanationModel().findContact(direction);
}

void addGoMenu(const WindowParts& parts, QMenu* parent) {
    ActionSet& actions = parts.actions;
    QMenu* menu = actions.addMenu(parent, "simulation.go", Tr::tr("&Go"));
    actions
        .add(menu, "simulation.rewind", Tr::tr("Go to the &Start"),
             [parts] { parts.tab().runController().goTo(0); })
        .keys({{"Ctrl+Home"}})
        .when(parts.isSimulating());
    actions
        .add(menu, "simulation.toEnd", Tr::tr("Go to the &End"),
             [parts] { parts.tab().runController().goTo(parts.tab().runController().overview().frames); })
        .keys({{"Ctrl+End"}})
        .when(parts.isSimulating());
    actions.add(menu, "simulation.toFrame", Tr::tr("Go to &Frame…"), [parts] { askForFrame(parts); })
        .keys({{"Ctrl+J"}})
        .when(parts.hasMap());
    menu->addSeparator();
    actions
        .add(menu, action::simulationNextContact, Tr::tr("&Next Contact of the Selection"),
             [parts] { goToContact(parts, Direction::Forward); })
        .keys({{"F8"}})
        .icon("next-contact")
        .when(parts.hasMap());
    actions
        .add(menu, "simulation.previousContact", Tr::tr("&Previous Contact of the Selection"),
             [parts] { goToContact(parts, Direction::Back); })
        .keys({{"Shift+F8"}})
        .icon("previous-contact")
        .when(parts.isSimulating());
    menu->addSeparator();
    actions
        .add(menu, "simulation.stepContact", Tr::tr("Step One &Contact"),
             [parts] {
                 parts.tab().ensureRun();
                 parts.tab().explanationModel().stepContact(Direction::Forward);
             })
        .keys({{"F7"}})
        .when(parts.hasMap());
    actions
        .add(menu, "simulation.stepContactBack", Tr::tr("Step One Contact &Back"),
             [parts] { parts.tab().explanationModel().stepContact(Direction::Back); })
        .keys({{"Shift+F7"}})
        .when(parts.isSimulating());
}

void askForBudget(const WindowParts& parts) {
    const int now = parts.preferences.options().historyMebibytes;
    parts.preferences.set(&Options::historyMebibytes,
                          QInputDialog::getInt(&parts.window, Tr::tr("History Budget"),
                                               Tr::tr("MiB for each run's history:"), now, smallestHistory,
                                               largestHistory));
}

void addShowMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parts.actions.addMenu(parent, "simulation.show", Tr::tr("S&how"));
    parts.addSwitch(menu, "simulation.trails", Tr::tr("T&rails"), &Options::trails).keys({{"F3"}});
    menu->addSeparator();
    for (const PanelId id : allPanels) {
        if (const PanelDescriptor panel = describePanel(id); panel.runOnly) {
            addPanelSwitch(parts, menu, "simulation." + panel.name, panel.runOnly->menuText, id)
                .keys(panel.runOnly->keys);
        }
    }
}

} // namespace

void addSimulationMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&Simulation"));
    ActionSet& actions = parts.actions;
    addTransport(parts, menu);
    addGoMenu(parts, menu);
    menu->addSeparator();
    addBreakpointMenu(parts, menu);
    addShowMenu(parts, menu);
    addCaptureMenu(parts, menu);
    menu->addSeparator();
    actions
        .add(menu, "simulation.cut", Tr::tr("&Cut the Run Here"),
             [parts] { parts.tab().runController().cutHere(); })
        .when(parts.isSimulating());
    actions
        .add(menu, "simulation.record", Tr::tr("Save &Recording…"),
             [parts] { parts.files.exporter.saveRecording(parts.tab()); })
        .when(parts.isSimulating());
    actions
        .add(menu, "simulation.stress", Tr::tr("Stress &Test"),
             [parts] { runStressTest({parts.workspace, parts.tasks, parts.preferences}, parts.tab()); })
        .when(parts.hasMap());
    actions.add(menu, "simulation.budget", Tr::tr("History B&udget…"), [parts] { askForBudget(parts); });
    menu->addSeparator();
    actions
        .add(menu, action::simulationEditMode, Tr::tr("&Edit Mode"),
             [parts] { parts.tab().runController().stop(); })
        .when(parts.hasMap())
        .checkedWhen(std::not_fn(parts.isSimulating()));
    actions
        .add(menu, action::simulationSimulateMode, Tr::tr("Si&mulate Mode"),
             [parts] { parts.tab().ensureRun(); })
        .when(parts.hasMap())
        .checkedWhen(parts.isSimulating());
}

} // namespace carom::editor
