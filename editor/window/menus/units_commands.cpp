#include "core/base/text.h"
#include "core/map/edit/pixels.h"
#include "editor/base/expression.h"
#include "editor/base/text.h"
#include "editor/window/menus/menus.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

#include <cmath>

namespace carom::editor {
namespace {

void switchUnits(const WindowParts& parts) {
    Document& document = parts.document();
    // A drag would go on with another grid than it began with.
    document.cancelGesture();
    if (document.map().settings.pixels) {
        parts.preferences.set(&Options::showPixels, !parts.preferences.options().showPixels);
    } else if (document.edit(Tr::tr("Count in Pixels"),
                             [](const Map& map) { return setHasPixels(map, true); })) {
        emit parts.workspace.announced(
            Tr::tr("The map now has %1 pixels to the metre. Map Settings has their scale and origin.")
                .arg(briefNumber(shownUnits().perMetre)));
    }
}

void askForGridStep(const WindowParts& parts) {
    const SnapGrid grid = shownGrid(parts.preferences.options());
    bool accepted = false;
    const QString text =
        QInputDialog::getText(&parts.window, Tr::tr("Grid Step"),
                              Tr::tr("Distance between grid lines (%1):").arg(unitSymbol(Unit::Metres)),
                              QLineEdit::Normal, QString::fromStdString(formatNumber(grid.step)), &accepted);
    const double step = evaluateExpression(text).value_or(0);
    if (!accepted) {
        return;
    }
    if (grid.units.inPixels) {
        if (step >= 1 && step <= largestPixelGridStep && step == std::round(step)) {
            parts.preferences.set(&Options::pixelGridStep, static_cast<int>(step));
        } else {
            emit parts.workspace.refused(
                Tr::tr("The grid step must be a whole number of pixels from 1 to %1.")
                    .arg(largestPixelGridStep));
        }
    } else if (step >= smallestGridStep && step <= largestGridStep) {
        parts.preferences.set(&Options::gridStep, step);
    } else {
        emit parts.workspace.refused(Tr::tr("The grid step must be a number from %1 to %2.")
                                         .arg(smallestGridStep)
                                         .arg(largestGridStep));
    }
}

/// The command is offered only while its units are shown.
template <class Step>
void addGridStep(const WindowParts& parts, QMenu* menu, const QString& idStart, Step Options::* option,
                 Step step, bool inPixels) {
    Preferences& preferences = parts.preferences;
    const auto applies = [inPixels] { return shownUnits().inPixels == inPixels; };
    QAction* action =
        parts.actions
            .add(menu, idStart + briefNumber(step),
                 Tr::tr("Grid Step %1").arg(toText(asLength(step), {.inPixels = inPixels})),
                 [&preferences, option, step] { preferences.set(option, step); })
            .when(applies)
            .checkedWhen([&preferences, option, step] { return preferences.options().*option == step; })
            .action();
    action->setVisible(applies());
    QObject::connect(&parts.workspace, &Workspace::unitsChanged, action,
                     [action, applies] { action->setVisible(applies()); });
}

} // namespace

void addUnitsSwitch(const WindowParts& parts, QMenu* menu) {
    parts.actions.add(menu, action::viewPixels, Tr::tr("Co&unt in Pixels"), [parts] { switchUnits(parts); })
        .keys({{"Ctrl+Alt+P"}})
        .when(parts.hasMap())
        .checkedWhen([] { return shownUnits().inPixels; });
    // Whoever gives a map pixels wants to see them, even after switching another map to metres.
    QObject::connect(&parts.workspace, &Workspace::pixelsAdded, menu,
                     [&preferences = parts.preferences] { preferences.set(&Options::showPixels, true); });
}

void addGridSteps(const WindowParts& parts, QMenu* menu) {
    for (const double step : {0.05, 0.1, 0.25, 0.5, 1.0}) {
        addGridStep(parts, menu, "view.gridStep.", &Options::gridStep, step, false);
    }
    for (const int step : {1, 2, 4, 8, 16, 32}) {
        addGridStep(parts, menu, "view.pixelStep.", &Options::pixelGridStep, step, true);
    }
    parts.actions.add(menu, "view.gridStep", Tr::tr("Other Grid &Step…"), [parts] { askForGridStep(parts); });
}

} // namespace carom::editor
