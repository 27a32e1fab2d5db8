#include "core/formats/clipboard.h"

#include "core/base/phrases.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"

namespace carom {

std::string writeObjects(std::span<const ObjectPtr> objects) {
    return writeMap({.objects = {objects.begin(), objects.end()}});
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
