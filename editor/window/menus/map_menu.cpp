#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/document/image_edits.h"
#include "editor/drawing/image_file.h"
#include "editor/files/dialogs.h"
#include "editor/tools/draw/new_objects.h"
#include "editor/widgets/widgets.h"
#include "editor/window/menus/menus.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>

namespace carom::editor {
namespace {

/// Keyboard equivalents of the drawing tools.
void addInsertMenu(const WindowParts& parts, QMenu* parent) {
    QMenu* menu = parts.actions.addMenu(parent, action::mapInsert, Tr::tr("&Insert"));
    const auto add = [&](const QString& id, const QString& text,
                         MapObject (*make)(const Options&, const Map&, Vec2)) {
        const auto insert = [parts, name = commandName(text), make] {
            parts.document().edit(Tr::tr("Insert %1").arg(name), [&](const Map& map) {
                return addObjects(map,
                                  {make(parts.preferences.options(), map, parts.onGrid(parts.dropPoint()))});
            });
        };
        parts.actions.add(menu, id, text, insert).when(parts.hasMap());
    };
    add("map.insertPlatform", Tr::tr("&Platform"), [](const Options& /*options*/, const Map&, Vec2 at) {
        return newPlatform({roundEdited(at - Vec2{2, platformThickness}), roundEdited(at + Vec2{2, 0})});
    });
    add("map.insertBox", Tr::tr("&Box"), [](const Options& options, const Map&, Vec2 at) {
        return newBox(options, {at, roundEdited(at + Vec2{1, 1})});
    });
    add("map.insertCircle", Tr::tr("&Circle"),
        [](const Options& options, const Map&, Vec2 at) { return newCircle(options, at, 1); });
    add("map.insertBall", Tr::tr("B&all"),
        [](const Options& options, const Map&, Vec2 at) { return newBall(options, at); });
    add("map.insertCharacter", Tr::tr("C&haracter"), newCharacter);
    add("map.insertMarker", Tr::tr("Mar&ker"),
        [](const Options& /*options*/, const Map&, Vec2 at) { return makeMarker(firstMarkerType, at); });
    add("map.insertZone", Tr::tr("&Zone"), [](const Options& options, const Map&, Vec2 at) {
        return asZone(newBox(options, {at, roundEdited(at + Vec2{3, 3})}), firstZoneType);
    });

    const auto insertMask = [parts] {
        const Vec2 centre = parts.onGrid(parts.dropPoint());
        Document& document = parts.document();
        if (const QString path = askForImage(&parts.window, Tr::tr("Mask from Image")); !path.isEmpty()) {
            document.edit(Tr::tr("Insert Mask"), [&](const Map& map) { return addMask(map, path, centre); });
        }
    };
    parts.actions.add(menu, "map.insertMask", Tr::tr("&Mask from Image…"), insertMask).when(parts.hasMap());
}

void showMapSettings(const WindowParts& parts) {
    parts.document().select({});
    parts.showPanel(PanelId::Inspector);
}

void chooseReference(const WindowParts& parts) {
    Document& document = parts.document();
    const QString path = askForImage(&parts.window, Tr::tr("Reference Image"));
    if (const Result<void> drawable = checkImage(path)) {
        document.edit(Tr::tr("Set Reference Image"), [&](const Map& map) {
            return setProperty(map, mapProperty("reference"), path.toStdString());
        });
        parts.preferences.set(&Options::showReference, true);
        showMapSettings(parts);
    } else if (!path.isEmpty()) {
        emit document.refused(toText(drawable.error()));
    }
}

} // namespace

void addMapMenu(const WindowParts& parts) {
    QMenu* menu = parts.window.menuBar()->addMenu(Tr::tr("&Map"));
    ActionSet& actions = parts.actions;
    addInsertMenu(parts, menu);
    addPaletteMenu(parts, menu);
    menu->addSeparator();
    actions.add(menu, "map.settings", Tr::tr("Map &Settings"), [parts] { showMapSettings(parts); })
        .when(parts.hasMap())
        .action()
        ->setMenuRole(QAction::NoRole);
    actions
        .add(menu, action::mapTerrain, Tr::tr("&Terrain Size…"),
             [parts] { editTerrainSize(&parts.window, parts.document()); })
        .when(parts.hasMap());
    actions.add(menu, "map.reference", Tr::tr("&Reference Image…"), [parts] { chooseReference(parts); })
        .when(parts.hasMap());
}

} // namespace carom::editor
