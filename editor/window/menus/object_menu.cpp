#include "core/map/edit/compound.h"
#include "core/map/edit/edits.h"
#include "core/map/edit/groups.h"
#include "core/map/edit/solids/booleans.h"
#include "core/map/edit/transforms.h"
#include "editor/base/text.h"
#include "editor/document/selected_span.h"
#include "editor/panels/objects/objects_panel.h"
#include "editor/window/menus/menus.h"
#include "editor/window/repeat/repeat_commands.h"

#include <QDockWidget>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenuBar>

#include <set>

namespace carom::editor {
namespace {

/// A group that is selected as one counts once, unless it has been entered.
Condition hasWholesSelected(const WindowParts& parts, std::size_t least) {
    return [parts, least] {
        if (!parts.hasSelected(least)()) {
            return false;
        }
        const Document& document = parts.document();
        std::size_t singles = 0;
        std::set<GroupNumber> groups;
        return std::ranges::any_of(selectedSpanOf(document), [&](const IndexedObject& entry) {
            if (entry.selected && (entry.asOne == GroupNumber::None || !document.enteredGroup().empty())) {
                ++singles;
            } else if (entry.selected) {
                groups.insert(entry.asOne);
            }
            return singles + groups.size() >= least;
        });
    };
}

void addAlignMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parts.actions.addMenu(parent, action::objectAlign, Tr::tr("&Align and Distribute"));
    const auto align = [&](const QString& id, const QString& text, Axis axis, Side side) {
        parts
            .addEdit(menu, id, text,
                     [=](const Map& map, auto keys) {
                         return alignObjects(map, keys, axis, side, parts.document().enteredGroup());
                     })
            .when(hasWholesSelected(parts, 2));
    };
    const auto distribute = [&](const QString& id, const QString& text, Axis axis) {
        parts
            .addEdit(menu, id, text,
                     [=](const Map& map, auto keys) {
                         return distributeObjects(map, keys, axis, parts.document().enteredGroup());
                     })
            .when(hasWholesSelected(parts, 3));
    };
    align("object.alignLeft", Tr::tr("Align &Left"), Axis::X, Side::Min);
    align("object.alignCentre", Tr::tr("Align &Centres"), Axis::X, Side::Middle);
    align("object.alignRight", Tr::tr("Align &Right"), Axis::X, Side::Max);
    menu->addSeparator();
    align("object.alignTop", Tr::tr("Align &Top"), Axis::Z, Side::Max);
    align("object.alignMiddle", Tr::tr("Align &Middles"), Axis::Z, Side::Middle);
    align("object.alignBottom", Tr::tr("Align &Bottom"), Axis::Z, Side::Min);
    menu->addSeparator();
    distribute("object.distributeX", Tr::tr("Distribute &Horizontally"), Axis::X);
    distribute("object.distributeZ", Tr::tr("Distribute &Vertically"), Axis::Z);
}

void addFlipAndRotateCommands(const WindowParts& parts, QMenu* menu) {
    const auto flip = [](Axis axis) {
        return [=](const Map& map, auto keys) { return flipObjects(map, keys, axis); };
    };
    const auto turn = [](double degrees) {
        return [=](const Map& map, auto keys) {
            return rotateObjects(map, keys, extentOf(map, keys).centre(), degrees);
        };
    };
    parts.addEdit(menu, action::objectFlipX, Tr::tr("Flip &Horizontally"), flip(Axis::X)).keys({{"X"}});
    parts.addEdit(menu, action::objectFlipZ, Tr::tr("Flip &Vertically"), flip(Axis::Z)).keys({{"Y"}});
    parts.addEdit(menu, action::objectRotateLeft, Tr::tr("Rotate &Left"), turn(90)).keys({{"Shift+Z"}});
    parts.addEdit(menu, action::objectRotateRight, Tr::tr("Rotate &Right"), turn(-90)).keys({{"Z"}});
    parts.actions
        .add(menu, action::objectTransformEach, Tr::tr("Scale or Rotate Each…"),
             [parts] { startTransformEach(parts); })
        .keys({{"Ctrl+T"}})
        .when(parts.hasSelected());
}

void askForGroup(const WindowParts& parts) {
    QStringList names;
    for (const std::string& name : groupNames(parts.document().map())) {
        names.append(QString::fromStdString(name));
    }
    qsizetype number = names.size() + 1;
    while (names.contains(Tr::tr("Group %1").arg(number))) {
        ++number;
    }
    names.prepend(Tr::tr("Group %1").arg(number));
    bool accepted = false;
    const QString name =
        QInputDialog::getItem(&parts.window, Tr::tr("Group"), Tr::tr("Name a new group, or choose one:"),
                              names, 0, true, &accepted);
    if (accepted) {
        parts.document().editSelection(Tr::tr("Group"), [&](const Map& map, auto keys) {
            return groupObjects(map, keys, name.trimmed().toStdString());
        });
    }
}

void addAsOneSwitch(const WindowParts& parts, QMenu* menu) {
    const Condition isOn =
        parts.anySelected([](const IndexedObject& entry) { return entry.asOne != GroupNumber::None; });
    const auto toggle = [parts, isOn] {
        const bool asOne = !isOn();
        parts.document().editSelection(
            asOne ? Tr::tr("Select Group as One") : Tr::tr("Select Members Singly"),
            [&](const Map& map, auto keys) { return setGroupsAsOne(map, keys, asOne); });
    };
    parts.actions.add(menu, "object.asOne", Tr::tr("Select Grou&p as One"), toggle)
        .when(parts.anySelected([](const IndexedObject& entry) { return entry.grouped; }))
        .checkedWhen(isOn);
}

/// Makes the edit, and says in the status bar what it did.
void editSolids(const WindowParts& parts, const QString& name,
                const std::function<Result<SolidsEdit>(const Map&, std::span<const ObjectKey>)>& edit) {
    std::vector<Message> notes;
    const bool done = parts.document().editSelectionAside(name, [&](const Map& map, auto keys) {
        return edit(map, keys).map([&](SolidsEdit made) {
            notes = std::move(made.notes);
            return std::move(made.patch);
        });
    });
    if (done) {
        emit parts.workspace.announced(toLines(notes).join(' '));
    }
}

void addSolidCommands(const WindowParts& parts, QMenu* menu) {
    parts.actions
        .add(menu, action::objectUnion, Tr::tr("Un&ion"),
             [parts] { editSolids(parts, Tr::tr("Union"), uniteObjects); })
        .keys({{"Ctrl+U"}})
        .when(parts.hasSelected(2));
    const auto subtract = [parts] {
        editSolids(parts, Tr::tr("Subtract"),
                   [entered = parts.document().enteredGroup()](const Map& map, auto keys) {
                       return subtractNewest(map, keys, entered);
                   });
    };
    parts.actions.add(menu, action::objectSubtract, Tr::tr("Subtract Ne&west from Others"), subtract)
        .keys({{"Ctrl+Shift+U"}})
        .when(parts.hasSelected(2));
}

void renameSelected(const WindowParts& parts) {
    dynamic_cast<ObjectsPanel&>(parts.showPanel(PanelId::Objects)).renameSelected();
}

Result<Patch> toggleHitboxes(const Map& map, std::span<const ObjectKey> keys) {
    const auto first = std::ranges::find_if(keys, [&](ObjectKey key) { return !map.find(key)->isMarker(); });
    const bool shown = first != keys.end() && map.find(*first)->showsHitbox;
    return setProperty(map, keys, objectProperty("hitbox", Section::Own), !shown);
}

} // namespace

void addObjectMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&Object"));
    parts.actions.add(menu, action::objectRename, Tr::tr("Re&name"), [parts] { renameSelected(parts); })
        .keys({{"Ctrl+R"}})
        .when(parts.hasSelected());
    parts.actions.add(menu, action::objectGroup, Tr::tr("&Group…"), [parts] { askForGroup(parts); })
        .keys({{"Ctrl+G"}})
        .when(parts.hasSelected());
    parts
        .addEdit(menu, action::objectUngroup, Tr::tr("&Ungroup"),
                 [](const Map& map, auto keys) { return groupObjects(map, keys, {}); })
        .keys({{"Ctrl+Shift+G"}})
        .when(parts.anySelected([](const IndexedObject& entry) { return entry.grouped; }));
    addAsOneSwitch(parts, menu);
    addInstanceMenu(parts, menu);
    menu->addSeparator();
    addFlipAndRotateCommands(parts, menu);
    addAlignMenu(parts, menu);
    menu->addSeparator();
    addSolidCommands(parts, menu);
    const Condition hasShapes =
        parts.anySelected([](const IndexedObject& entry) { return !entry.isMarker(); });
    parts.addEdit(menu, "object.combine", Tr::tr("&Combine Shapes"), combineObjects).when([parts, hasShapes] {
        return parts.hasSelected(2)() && hasShapes();
    });
    parts.addEdit(menu, "object.split", Tr::tr("&Split Shapes"), splitObjects)
        .when(parts.anySelected([](const IndexedObject& entry) { return entry.compound; }));
    parts
        .addEdit(menu, "object.makeBody", Tr::tr("Make &Body"),
                 [](const Map& map, auto keys) { return changeRole(map, keys, Role::Body); })
        .when(parts.anySelected([](const IndexedObject& entry) { return !entry.body && !entry.isMarker(); }));
    parts
        .addEdit(menu, "object.makeObstacle", Tr::tr("Make &Obstacle"),
                 [](const Map& map, auto keys) { return changeRole(map, keys, Role::Obstacle); })
        .when(parts.anySelected([](const IndexedObject& entry) { return entry.body; }));
    menu->addSeparator();
    parts.addEdit(menu, action::objectHitbox, Tr::tr("Show or Hide Own Hitbo&x"), toggleHitboxes)
        .keys({{"Shift+F1"}})
        .when(hasShapes);
}

} // namespace carom::editor
