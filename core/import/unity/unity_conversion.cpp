#include "core/import/unity/unity_conversion.h"

#include "core/base/limits.h"
#include "core/import/convert/digests.h"
#include "core/import/convert/own_keys.h"
#include "core/import/import_phrases.h"
#include "core/import/importer_table.h"
namespace carom {

Imported convertUnityMap(Map map) {
    if (map.objects.size() > limits::importedObjects) {
        return {std::move(map), {Message(phrases::notRecorded, limits::importedObjects)}};
    }
    const auto record = std::make_shared<ImportRecord>();
    record->format = unityExportImporter.key;
    record->name = map.settings.name;
    record->keys = keyDigestsOf(map.settings);
    record->firstOwnId = map.counters.nextId;
    record->start = map.settings.startPoint.onGround();
    record->end = map.settings.endPoint.onGround();
    record->terrain = map.terrain;
    for (const ObjectPtr& object : map.objects) {
        if (object->isObstacle()) {
            record->objects.push_back(recordOf(*object, {}));
        }
    }
    map.settings.import = record;
    std::vector<Message> notes;
    if (const Terrain& terrain = *map.terrain; terrain.hasArea()) {
        const Aabb server = terrain.bounds();
        notes.emplace_back(phrases::unityTerrainMoved, asPoint(server.size()),
                           asPoint(server.min - Vec2{terrain.cellSize, terrain.cellSize}),
                           asPoint(server.max));
    }
    return {std::move(map), std::move(notes)};
}

} // namespace carom
