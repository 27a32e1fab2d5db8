#include "core/formats/clipboard.h"

#include "core/base/phrases.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/map/prefabs/prefab_exchange.h"

namespace carom {

std::string writeObjects(std::span<const ObjectPtr> objects, std::vector<PrefabPtr> prefabs) {
    Map map{.objects = {objects.begin(), objects.end()}};
    map.settings.prefabs = std::move(prefabs);
    return writeMap(map);
}

std::vector<PrefabPtr> readUsedPrefabs(std::string_view text) {
    // Most texts have none, and need not be parsed for them.
    if (text.find("\"prefabs\"") == std::string_view::npos) {
        return {};
    }
    const Result<LoadedMap> loaded = readMap(text);
    return loaded ? prefabsUsedBy(loaded->map, loaded->map.objects) : std::vector<PrefabPtr>();
}

Result<std::vector<MapObject>> readObjects(std::string_view text) {
    const Result<LoadedMap> loaded = readMap(text);
    // The clipboard may hold any text, so a JSON syntax error would only confuse.
    if (!loaded && text.find("\"obstacles\"") != std::string_view::npos) {
        return tl::unexpected(loaded.error());
    }
    if (!loaded || loaded->map.objects.empty()) {
        return failure(phrases::nothingToPaste);
    }
    std::vector<MapObject> objects;
    objects.reserve(loaded->map.objects.size());
    for (const ObjectPtr& object : loaded->map.objects) {
        objects.push_back(*object);
    }
    return objects;
}

} // namespace carom
