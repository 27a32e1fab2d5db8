#include "editor/document/prefab_queries.h"

#include "core/map/prefabs/starters.h"
#include "editor/base/text.h"

#include <algorithm>
#include <set>

namespace carom::editor {

QString prefabName(const Prefab& prefab) {
    const bool isStarter = std::ranges::any_of(starterPrefabs(), [&](const PrefabPtr& starter) {
        return starter->id == prefab.id && starter->name == prefab.name;
    });
    return isStarter ? coreText(prefab.name.c_str()) : QString::fromStdString(prefab.name);
}

PrefabPtr prefabToPlace(const Document& document) {
    return palettePrefab(document.map().settings, document.chosenPrefab());
}

std::vector<std::string> selectedPrefabIds(const Document& document) {
    std::set<std::string_view> ids;
    for (const IndexedObject& entry : document.index().entries()) {
        if (entry.selected && entry.object->link) {
            ids.insert(entry.object->link.prefab);
        }
    }
    return {ids.begin(), ids.end()};
}

} // namespace carom::editor
