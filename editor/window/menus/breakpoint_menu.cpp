#include "core/timeline/naming.h"
#include "editor/base/expression.h"
#include "editor/base/text.h"
#include "editor/window/menus/menus.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace carom::editor {
namespace {

/// Ignores the depth, so that there is at most one deep-overlap breakpoint.
bool isAlike(const Breakpoint& a, const Breakpoint& b) {
    return a.kind == b.kind && a.a == b.a && a.b == b.b;
}

bool isSet(const WindowParts& parts, const Breakpoint& breakpoint) {
    return parts.hasMap()() && std::ranges::any_of(parts.tab().runController().breakpoints(),
                                                   std::bind_front(isAlike, breakpoint));
}

void toggle(const WindowParts& parts, const Breakpoint& breakpoint) {
    std::vector<Breakpoint> all = parts.tab().runController().breakpoints();
    if (std::erase_if(all, std::bind_front(isAlike, breakpoint)) == 0) {
        all.push_back(breakpoint);
    }
    parts.tab().runController().setBreakpoints(std::move(all));
}

std::optional<Breakpoint> breakpointForSelection(const WindowParts& parts) {
    if (!parts.hasSelected()() || parts.hasSelected(3)()) {
        return std::nullopt;
    }
    const std::vector<Party> parties = parts.tab().explanationModel().chosenParties();
    if (parties.size() > 1) {
        return Breakpoint{BreakOn::Pair, parties[0], parties[1]};
    }
    // A selected marker is no party to anything.
    if (parties.empty() || parts.document().onlySelected() == nullptr) {
        return std::nullopt;
    }
    const MapObject& only = *parts.document().onlySelected();
    return Breakpoint{only.sensor || (only.isBody() && only.response == Response::Sensor) ? BreakOn::Sensor
                                                                                          : BreakOn::Object,
                      only.id};
}

void toggleDeepOverlap(const WindowParts& parts) {
    Breakpoint breakpoint{BreakOn::DeepOverlap};
    if (!isSet(parts, breakpoint)) {
        bool accepted = false;
        const QString text =
            QInputDialog::getText(&parts.window, Tr::tr("Break on Deep Overlap"),
                                  Tr::tr("Deeper than (%1):").arg(unitSymbol(Unit::Metres)),
                                  QLineEdit::Normal, shownUnits().inPixels ? "4" : "0.1", &accepted);
        breakpoint.depth = shownUnits().fromShown(evaluateExpression(text).value_or(-1), Unit::Metres);
        if (accepted && breakpoint.depth < 0) {
            emit parts.workspace.refused(Tr::tr("The depth must be a number, 0 or more."));
        }
        if (!accepted || breakpoint.depth < 0) {
            parts.actions.refresh();
            return;
        }
    }
    toggle(parts, breakpoint);
}

/// A ticked entry for each breakpoint that names objects.
void listObjectBreakpoints(const WindowParts& parts, QMenu& menu, QObject& owner) {
    qDeleteAll(owner.findChildren<QAction*>());
    for (const Breakpoint& breakpoint :
         parts.hasMap()() ? parts.tab().runController().breakpoints() : std::vector<Breakpoint>()) {
        if (breakpoint.kind != BreakOn::Object && breakpoint.kind != BreakOn::Sensor &&
            breakpoint.kind != BreakOn::Pair) {
            continue;
        }
        const auto name = [&](const Party& party) {
            const Frame* frame = parts.tab().runController().frame();
            return toText(frame ? nameOf(*frame, party) : nameOf(parts.document().map(), party)).left(40);
        };
        const QString text = breakpoint.kind == BreakOn::Pair
                                 ? Tr::tr("%1 with %2").arg(name(breakpoint.a), name(breakpoint.b))
                                 : name(breakpoint.a);
        auto* action = new QAction(withoutMnemonics(text), &owner);
        action->setCheckable(true);
        action->setChecked(true);
        QObject::connect(action, &QAction::triggered, &menu,
                         [parts, breakpoint] { toggle(parts, breakpoint); });
        menu.addAction(action);
    }
}

} // namespace

void addBreakpointMenu(const WindowParts& parts, QMenu* parent) {
    ActionSet& actions = parts.actions;
    QMenu* menu = actions.addMenu(parent, action::simulationBreakpoints, Tr::tr("Brea&kpoints"));
    const auto add = [&](const QString& id, const QString& text, BreakOn kind) {
        actions
            .add(menu, "break." + id, text,
                 [parts, kind] {
                     kind == BreakOn::DeepOverlap ? toggleDeepOverlap(parts) : toggle(parts, {kind});
                 })
            .when(parts.hasMap())
            .checkedWhen([parts, kind] { return isSet(parts, {kind}); });
    };
    actions
        .add(menu, "break.selection", Tr::tr("Break on the Selected &Object or Pair"),
             [parts] { toggle(parts, *breakpointForSelection(parts)); })
        .keys({{"Ctrl+B"}})
        .when([parts] { return breakpointForSelection(parts).has_value(); })
        .checkedWhen([parts] {
            const auto breakpoint = breakpointForSelection(parts);
            return breakpoint && isSet(parts, *breakpoint);
        });
    add("contact", Tr::tr("Break on Any &Contact"), BreakOn::AnyContact);
    add("sensor", Tr::tr("Break on Any &Sensor"), BreakOn::AnySensor);
    menu->addSeparator();
    add("tunnelling", Tr::tr("Break on &Tunnelling"), BreakOn::Tunnelling);
    add("overlap", Tr::tr("Break on &Deep Overlap…"), BreakOn::DeepOverlap);
    add("jitter", Tr::tr("Break on &Jitter"), BreakOn::Jitter);
    add("stuck", Tr::tr("Break on Being St&uck"), BreakOn::Stuck);
    add("leaving", Tr::tr("Break on &Leaving the Map"), BreakOn::LeavingMap);
    add("finding", Tr::tr("Break on Any &Finding"), BreakOn::Finding);
    actions.command(ActionId("break.finding")).when(parts.showsCapture());
    menu->addSeparator();
    actions
        .add(menu, "break.clear", Tr::tr("&Remove All Breakpoints"),
             [parts] { parts.tab().runController().setBreakpoints({}); })
        .when([parts] { return parts.hasMap()() && !parts.tab().runController().breakpoints().empty(); });
    menu->addSeparator();
    QObject::connect(menu, &QMenu::aboutToShow, menu, [parts, menu, owner = new QObject(menu)] {
        listObjectBreakpoints(parts, *menu, *owner);
    });
}

} // namespace carom::editor
