#include "core/map/prefabs/overrides.h"
#include "core/map/prefabs/prefab_edits.h"
#include "core/map/prefabs/prefab_exchange.h"
#include "editor/base/text.h"
#include "editor/document/map_file.h"
#include "editor/document/prefab_queries.h"
#include "editor/window/menus/menus.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>

#include <set>

namespace carom::editor {
namespace {

/// Empty if the user cancels.
QString askForPrefabName(const WindowParts& parts, const QString& title, const QString& suggestion) {
    return QInputDialog::getText(&parts.window, title, Tr::tr("Name of the prefab:"), QLineEdit::Normal,
                                 suggestion)
        .trimmed();
}

void makePrefabOfSelection(const WindowParts& parts) {
    Document& document = parts.document();
    const ObjectPtr first = document.map().find(document.selection().front());
    const std::string& own = first->name.empty() ? first->type : first->name;
    const std::string& word = document.onlySelected() != nullptr || first->group.empty() ? own : first->group;
    const std::string name =
        askForPrefabName(parts, Tr::tr("Make Prefab"),
                         QString::fromStdString(freePrefabName(document.map().settings, word)))
            .toStdString();
    if (!name.empty() && !document.selection().empty() &&
        document.editSelection(Tr::tr("Make Prefab"),
                               [&](const Map& map, auto keys) { return makePrefab(map, keys, name); })) {
        document.choosePrefab(document.map().settings.prefabs.back()->id);
        parts.showPanel(PanelId::Prefabs);
    }
}

/// An edit selects what it adds, which here would be the new parts of every instance.
bool editKeepingSelection(Document& document, const QString& name, const SelectionEdit& edit) {
    Selection selection = document.selection();
    const bool isDone = document.editSelection(name, edit);
    document.select(std::move(selection));
    return isDone;
}

/// Null unless the selected instances are all of one prefab, which the map has.
PrefabPtr onlySelectedPrefab(const Document& document) {
    const std::vector<std::string> ids = selectedPrefabIds(document);
    return ids.size() == 1 ? findPrefab(document.map().settings, ids.front()) : nullptr;
}

void toggleEditingPrefab(Document& document) {
    const PrefabPtr prefab = document.editedPrefab().empty() ? onlySelectedPrefab(document) : nullptr;
    document.editPrefab(prefab ? prefab->id : std::string());
}

void renameChosenPrefab(const WindowParts& parts) {
    Document& document = parts.document();
    const PrefabPtr prefab = prefabToPlace(document);
    const std::string name =
        askForPrefabName(parts, Tr::tr("Rename Prefab"), prefabName(*prefab)).toStdString();
    // The map may have been reloaded while the dialog was open.
    if (const PrefabPtr now = prefabToPlace(document);
        now->id == prefab->id && name != prefabName(*now).toStdString()) {
        document.edit(Tr::tr("Rename Prefab"), [&](const Map& map) { return renamePrefab(map, *now, name); });
    }
}

using PrefabSources = std::map<std::string, Map>;
using TakePrefabs = Result<Patch> (*)(const Map&, const Map&, const std::string&);

void takePrefabsFrom(const WindowParts& parts, Document& document, const QString& title,
                     const PrefabSources& sources, TakePrefabs take) {
    const std::vector<PrefabPtr> before = document.map().settings.prefabs;
    const bool isDone =
        editKeepingSelection(document, title, [&](const Map& map, auto /*keys*/) -> Result<Patch> {
            Map changed = map;
            for (const auto& [file, source] : sources) {
                Result<Patch> patch = take(changed, source, file);
                if (!patch) {
                    return patch;
                }
                applyPatch(*patch, changed);
            }
            return patchBetween(map, changed);
        });
    if (!isDone) {
        return;
    }
    const auto count = std::ranges::count_if(document.map().settings.prefabs, [&](const PrefabPtr& prefab) {
        return std::ranges::find(before, prefab) == before.end();
    });
    emit parts.workspace.announced(count > 0 ? Tr::tr("New or updated prefabs: %1.").arg(count)
                                             : Tr::tr("There are no new or changed prefabs."));
}

/// A file that cannot be read is reported, and the others are still used.
void readPrefabSources(const WindowParts& parts, const QString& title, const std::set<std::string>& files,
                       TakePrefabs take) {
    const FileContext context{parts.workspace, parts.tasks, parts.preferences};
    const auto read = [=, document = QPointer(&parts.document())](const Progress& progress) -> Continuation {
        PrefabSources sources;
        std::vector<Error> errors;
        for (const std::string& file : files) {
            if (const Result<MapFile> opened = openMapFile(QString::fromStdString(file), progress)) {
                sources[file].settings = opened->loaded.map.settings;
            } else {
                errors.push_back(opened.error());
            }
        }
        return [=] {
            if (document.isNull() || std::ranges::any_of(errors, isCancellation)) {
                return;
            }
            if (!sources.empty()) {
                takePrefabsFrom(parts, *document, title, sources, take);
            }
            QStringList reasons;
            for (const Error& error : errors) {
                reasons.append(toText(error));
            }
            if (!reasons.isEmpty()) {
                context.warn(title, reasons.join('\n'));
            }
        };
    };
    parts.tasks.run(title, read, context.warningHandler(title));
}

void askAndBringInPrefabs(const WindowParts& parts) {
    const QString title = Tr::tr("Bring In Prefabs");
    const QDir folder = FileContext{parts.workspace, parts.tasks, parts.preferences}.dialogFolder();
    const QString path = QFileDialog::getOpenFileName(&parts.window, title, folder.path(),
                                                      Tr::tr("Maps (*.json);;All files (*)"));
    if (isSameFile(path, parts.document().path())) {
        emit parts.workspace.refused(Tr::tr("Choose a map other than this one."));
    } else if (!path.isEmpty()) {
        readPrefabSources(parts, title, {QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString()},
                          bringInPrefabs);
    }
}

std::set<std::string> prefabSourcesOf(const Document& document) {
    std::set<std::string> files;
    for (const PrefabPtr& prefab : document.map().settings.prefabs) {
        files.insert(prefab->source);
    }
    files.erase("");
    return files;
}

} // namespace

void addInstanceMenu(const WindowParts& parts, QMenu* parent) {
    ActionSet& actions = parts.actions;
    QMenu* menu = actions.addMenu(parent, action::prefabInstanceMenu, Tr::tr("Pre&fab"));
    const Condition hasInstance =
        parts.anySelected([](const IndexedObject& entry) { return static_cast<bool>(entry.object->link); });
    const Condition hasPlain =
        parts.anySelected([](const IndexedObject& entry) { return !entry.object->link; });
    const Condition isEditing = [parts] {
        return parts.hasMap()() && !parts.document().editedPrefab().empty();
    };

    actions.add(menu, "prefab.make", Tr::tr("&Make Prefab…"), [parts] { makePrefabOfSelection(parts); })
        .keys({{"Ctrl+K"}})
        .when(parts.hasSelected());
    actions
        .add(menu, action::prefabEdit, Tr::tr("&Edit Prefab"),
             [parts] { toggleEditingPrefab(parts.document()); })
        .when([=] {
            return isEditing() || (parts.hasSelected()() && onlySelectedPrefab(parts.document()) != nullptr);
        })
        .checkedWhen(isEditing);
    actions
        .add(menu, "prefab.addParts", Tr::tr("A&dd to Prefab"),
             [parts] { editKeepingSelection(parts.document(), Tr::tr("Add to Prefab"), addToPrefab); })
        .when([=] { return hasInstance() && hasPlain(); });
    menu->addSeparator();
    parts
        .addEdit(menu, "prefab.revert", Tr::tr("&Revert Overrides"),
                 [](const Map& map, auto keys) { return revertOverrides(map, keys); })
        .when(hasInstance);
    parts
        .addEdit(menu, "prefab.apply", Tr::tr("&Apply Overrides to Prefab"),
                 [](const Map& map, auto keys) { return applyOverrides(map, keys); })
        .when(hasInstance);
    menu->addSeparator();
    const auto selectInstances = [parts] {
        parts.document().select(objectsLinkedTo(parts.document().map(), selectedPrefabIds(parts.document())));
    };
    actions.add(menu, action::prefabSelectInstances, Tr::tr("&Select All Instances"), selectInstances)
        .when(hasInstance);
    parts.addEdit(menu, action::prefabUnlink, Tr::tr("&Unlink from Prefab"), unlinkInstances)
        .when(hasInstance);
}

void addPaletteMenu(const WindowParts& parts, QMenu* parent) {
    ActionSet& actions = parts.actions;
    QMenu* menu = actions.addMenu(parent, action::prefabPaletteMenu, Tr::tr("Prefab &Palette"));
    const auto chosenId = [parts] { return prefabToPlace(parts.document())->id; };
    const Condition isInMap = [=] {
        return parts.hasMap()() && findPrefab(parts.document().map().settings, chosenId()) != nullptr;
    };
    const auto selectInstances = [=] {
        parts.workspace.setTool(ToolId::Select);
        parts.document().select(objectsLinkedTo(parts.document().map(), std::array{chosenId()}));
    };
    const auto remove = [=] {
        parts.document().edit(Tr::tr("Delete Prefab"),
                              [&](const Map& map) { return deletePrefab(map, chosenId()); });
    };
    const auto update = [parts] {
        readPrefabSources(parts, Tr::tr("Update Prefabs"), prefabSourcesOf(parts.document()), updatePrefabs);
    };
    actions.add(menu, "prefab.selectChosen", Tr::tr("&Select the Chosen Prefab's Instances"), selectInstances)
        .when(isInMap);
    actions.add(menu, "prefab.rename", Tr::tr("&Rename Prefab…"), [parts] { renameChosenPrefab(parts); })
        .when(parts.hasMap());
    actions.add(menu, "prefab.delete", Tr::tr("&Delete Prefab"), remove).when(isInMap);
    menu->addSeparator();
    actions
        .add(menu, "prefab.bringIn", Tr::tr("&Bring In Prefabs from a Map…"),
             [parts] { askAndBringInPrefabs(parts); })
        .when(parts.hasMap());
    actions.add(menu, "prefab.update", Tr::tr("&Update Prefabs from Their Maps"), update).when([parts] {
        return parts.hasMap()() && !prefabSourcesOf(parts.document()).empty();
    });
}

} // namespace carom::editor
