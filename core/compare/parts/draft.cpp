#include "core/compare/parts/draft.h"

#include "core/base/phrases.h"
#include "core/map/prefabs/prefab_draft.h"
#include "core/map/prefabs/prefab_edits.h"

namespace carom {

Result<void> checkMapLimits(const Map& map) {
    if (map.objects.size() > limits::objects) {
        return failure(phrases::tooManyObjects, limits::objects);
    }
    if (map.settings.game.rules.size() > limits::rules) {
        return failure(phrases::tooManyRules, limits::rules);
    }
    if (map.layerNames().size() > limits::layers) {
        return failure(phrases::tooManyLayers, limits::layers);
    }
    return {};
}

Result<Patch> patchFromDraft(const Map& map, const std::function<Result<void>(Map&)>& edit) {
    Map draft = map;
    return edit(draft).and_then([&] { return checkMapLimits(draft); }).map([&] {
        return patchBetween(map, draft);
    });
}

void restoreObject(Map& map, MapObject object) {
    object.key = map.counters.takeKey();
    map.counters.pass(object.id);
    map.counters.pass(object.link.instance);
    map.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
}

Result<void> putPrefab(Map& map, const std::string& id, const PrefabPtr& prefab) {
    const auto apply = [&map](const Patch& patch) { applyPatch(patch, map); };
    if (!prefab) {
        return deletePrefab(map, id).map(apply);
    }
    PrefabDraft draft(map);
    draft.replacePrefab(*prefab);
    return draft.finish().map(apply);
}

} // namespace carom
