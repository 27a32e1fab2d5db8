#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/window/menus.h"

#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {

void addSimulationMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&Simulation"));
    ActionSet& actions = parts.actions;
    const auto is = [parts](bool (Simulation::*state)() const) {
        return [parts, state] {
            return parts.workspace.current() != nullptr && (parts.tab().simulation().*state)();
        };
    };
    const auto isActive = is(&Simulation::isActive);
    const auto isPlaying = is(&Simulation::isPlaying);
    const auto stop = [parts] { parts.tab().simulation().stop(); };
    const auto playOrPause = [parts, isPlaying] {
        isPlaying() ? parts.tab().simulation().pause() : parts.tab().run().play();
        parts.tab().setFocus();
    };

    QAction* play = actions.add(menu, "simulation.play", Tr::tr("&Play or Pause"), playOrPause)
                        .keys({{"F9"}})
                        .when(parts.hasMap())
                        .action();
    play->setIconVisibleInMenu(false);
    QObject::connect(&parts.workspace, &Workspace::statusChanged, play,
                     [play, isPlaying, playIcon = iconOnAccent("play"), pauseIcon = iconOnAccent("pause")] {
                         play->setIcon(isPlaying() ? pauseIcon : playIcon);
                     });
    actions.add(menu, "simulation.step", Tr::tr("Step One &Frame"), [parts] { parts.tab().run().step(); })
        .keys({{"."}})
        .icon("step")
        .when(parts.hasMap());
    actions.add(menu, "simulation.stop", Tr::tr("&Stop"), stop)
        .keys({{"Shift+F9"}})
        .icon("stop")
        .when(isActive);
    menu->addSeparator();
    actions.add(menu, "simulation.editMode", Tr::tr("&Edit Mode"), stop)
        .when(parts.hasMap())
        .checkedWhen(std::not_fn(isActive));
    actions.add(menu, "simulation.simulateMode", Tr::tr("Si&mulate Mode"), [parts] { parts.tab().run(); })
        .when(parts.hasMap())
        .checkedWhen(isActive);
}

} // namespace carom::editor
