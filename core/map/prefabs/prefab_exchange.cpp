#include "core/map/prefabs/prefab_exchange.h"

#include "core/map/prefabs/prefab_draft.h"

#include <algorithm>

namespace carom {
namespace {

/// The user edits a prefab's rules as the map's, so those are the ones to pass on.
Prefab withCurrentRules(const MapSettings& settings, Prefab prefab) {
    if (std::vector<Rule> rules = rulesFor(settings, prefab.parts); !rules.empty()) {
        prefab.rules = std::move(rules);
    }
    return prefab;
}

PrefabPtr copyBroughtIn(const MapSettings& settings, const Prefab& original, const std::string& file) {
    const auto found = std::ranges::find_if(settings.prefabs, [&](const PrefabPtr& prefab) {
        return prefab->source == file && prefab->sourceId == original.id;
    });
    return found == settings.prefabs.end() ? nullptr : *found;
}

void updateCopy(PrefabDraft& draft, Prefab copy, const Prefab& original) {
    if (!copy.hasSamePartsAs(original) || copy.rules != original.rules) {
        copy.parts = original.parts;
        copy.rules = original.rules;
        draft.replacePrefab(std::move(copy));
    }
}

void addCopy(PrefabDraft& draft, Prefab prefab, const std::string& file) {
    prefab.source = file;
    prefab.sourceId = prefab.id;
    const PrefabPtr rival = findPrefab(draft.map().settings, prefab.id);
    if (rival && rival->source.empty() && rival->hasSamePartsAs(prefab)) {
        // The same prefab, which came by a paste or is a starter. From now on it follows the file.
        prefab.name = rival->name;
    } else {
        prefab.name = freePrefabName(draft.map().settings, prefab.name);
        prefab.id = rival ? freePrefabId(draft.map(), prefab) : prefab.id;
    }
    draft.replacePrefab(std::move(prefab));
}

Result<Patch> takePrefabs(const Map& map, const Map& source, const std::string& file, bool addsNew) {
    PrefabDraft draft(map);
    for (const PrefabPtr& prefab : source.settings.prefabs) {
        Prefab original = withCurrentRules(source.settings, *prefab);
        if (const PrefabPtr copy = copyBroughtIn(map.settings, original, file)) {
            updateCopy(draft, *copy, original);
        } else if (addsNew) {
            addCopy(draft, std::move(original), file);
        }
    }
    return draft.finish();
}

} // namespace

std::vector<PrefabPtr> prefabsUsedBy(const Map& map, std::span<const ObjectPtr> objects) {
    std::set<std::string_view> ids;
    for (const ObjectPtr& object : objects) {
        if (object->link) {
            ids.insert(object->link.prefab);
        }
    }
    std::vector<PrefabPtr> used;
    for (const PrefabPtr& prefab : map.settings.prefabs) {
        if (ids.contains(prefab->id)) {
            used.push_back(std::make_shared<const Prefab>(withCurrentRules(map.settings, *prefab)));
        }
    }
    return used;
}

Result<Patch> withPrefabs(const Map& map, std::span<const PrefabPtr> prefabs,
                          const std::function<Result<Patch>(const Map&)>& edit) {
    if (prefabs.empty()) {
        return edit(map);
    }
    PrefabDraft draft(map);
    for (const PrefabPtr& prefab : prefabs) {
        auto named = std::make_shared<Prefab>(*prefab);
        named->name = freePrefabName(draft.settings(), prefab->name);
        draft.require(admitPrefab(draft.settings(), named));
    }
    draft.apply(edit(draft.map()));
    return draft.finish();
}

Result<Patch> bringInPrefabs(const Map& map, const Map& source, const std::string& file) {
    return takePrefabs(map, source, file, true);
}

Result<Patch> updatePrefabs(const Map& map, const Map& source, const std::string& file) {
    return takePrefabs(map, source, file, false);
}

} // namespace carom
