#include "core/map/map.h"

#include "core/base/limits.h"

#include <algorithm>
#include <set>

namespace carom {

ObjectPtr Map::find(ObjectKey key) const {
    const auto found = std::ranges::lower_bound(objects, key, {}, &MapObject::key);
    return found != objects.end() && (*found)->key == key ? *found : nullptr;
}

Aabb Map::extent() const {
    Aabb all = extentWithoutMarkers();
    for (const ObjectPtr& object : objects) {
        all = object->isMarker() ? all.merged(object->bounds) : all;
    }
    return all;
}

Aabb Map::extentWithoutMarkers() const {
    Aabb all = Aabb::between(settings.startPoint.onGround(), settings.endPoint.onGround());
    if (terrain->hasArea()) {
        // A terrain's stated size can be anything at all.
        const Aabb cells = terrain->bounds();
        all = all.merged(
            Aabb{cells.min,
                 {std::min(cells.max.x, limits::coordinate), std::min(cells.max.z, limits::coordinate)}});
    }
    for (const ObjectPtr& object : objects) {
        all = object->isMarker() ? all : all.merged(object->extent());
        all = object->isSpawner() ? all.merged(object->spawnArea()) : all;
    }
    return settings.game.hasArea() ? all.merged(settings.game.area()) : all;
}

bool Map::isAtPlayerHeight(const MapObject& object) const {
    const double level = settings.startPoint.y;
    const double radius = settings.world.playerRadius;
    return !object.isObstacle() || (level - radius < object.height.max && level + radius > object.height.min);
}

std::vector<std::string> Map::layerNames() const {
    std::vector<std::string> names{std::string(worldLayer), std::string(bodyLayer)};
    std::set<std::string_view> seen{worldLayer, bodyLayer};
    for (const ObjectPtr& object : objects) {
        if (seen.insert(object->layer).second) {
            names.push_back(object->layer);
        }
    }
    return names;
}

} // namespace carom
