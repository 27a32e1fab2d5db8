#include "carom/level.h"

#include "core/import/map_loader.h"
#include "core/library/level_parts.h"
#include "core/map/compile/compile.h"

#include <algorithm>

namespace carom {
namespace {

Map mapOrThrow(Result<LoadedMap> loaded) {
    if (!loaded) {
        throw LoadError(describe(loaded.error()), loaded.error().cause.phrase.code);
    }
    return std::move(loaded->map);
}

Level::Properties propertiesFrom(std::span<const CustomProperty> custom) {
    Level::Properties properties;
    for (const CustomProperty& property : custom) {
        properties.emplace(property.name, property.value);
    }
    return properties;
}

Level::Marker markerFrom(const MapObject& marker) {
    return {marker.id,       marker.type,  marker.name,
            marker.origin(), marker.angle, propertiesFrom(marker.custom)};
}

} // namespace

Level Level::load(const std::filesystem::path& file) {
    return Level(std::make_shared<const Parts>(mapOrThrow(loadMap(file))));
}

Level Level::parse(std::string_view json) {
    return Level(std::make_shared<const Parts>(mapOrThrow(loadMapText(json))));
}

std::string_view Level::name() const {
    return parts_->map.settings.name;
}

Vec3 Level::startPoint() const {
    return parts_->map.settings.startPoint;
}

Vec3 Level::endPoint() const {
    return parts_->map.settings.endPoint;
}

double Level::tickRate() const {
    return parts_->world.settings().tickRate;
}

Level::Properties Level::properties() const {
    return propertiesFrom(parts_->map.settings.custom);
}

std::vector<Level::Marker> Level::markers() const {
    std::vector<Marker> all(parts_->markers.size());
    std::ranges::transform(parts_->markers, all.begin(),
                           [](const ObjectPtr& marker) { return markerFrom(*marker); });
    return all;
}

std::vector<Level::Marker> Level::markers(std::string_view type) const {
    const std::string wanted = plainType(type);
    std::vector<Marker> found;
    for (const ObjectPtr& marker : parts_->markers) {
        if (plainType(marker->type) == wanted) {
            found.push_back(markerFrom(*marker));
        }
    }
    return found;
}

std::vector<std::string> Level::prefabs() const {
    return parts_->spawnables.names;
}

std::vector<ObjectId> Level::objects() const {
    std::vector<ObjectId> ids(parts_->map.objects.size());
    std::ranges::transform(parts_->map.objects, ids.begin(), &MapObject::id);
    return ids;
}

std::optional<ObjectId> Level::objectNamed(std::string_view name) const {
    const auto found = std::ranges::find(parts_->map.objects, name, &MapObject::name);
    return found == parts_->map.objects.end() ? std::nullopt : std::optional((*found)->id);
}

std::optional<ObjectKind> Level::kindOf(ObjectId id) const {
    const MapObject* object = parts_->drawn(id);
    if (!object) {
        return std::nullopt;
    }
    if (object->isSpawner()) {
        return ObjectKind::Spawner;
    }
    return object->isBody() ? ObjectKind::Body : ObjectKind::Obstacle;
}

std::vector<Cell> Level::blockedCells() const {
    std::vector<Cell> cells;
    if (const Terrain& terrain = *parts_->map.terrain; terrain.hasArea()) {
        terrain.forBlockedCells([&](Cell cell) { cells.push_back(cell); });
    }
    return cells;
}

std::string_view Level::typeOf(Party party) const {
    const MapObject* object = parts_->behind(party);
    return object ? object->type : std::string_view();
}

std::string_view Level::nameOf(Party party) const {
    const MapObject* object = parts_->behind(party);
    return object ? object->name : std::string_view();
}

std::optional<Level::Property> Level::propertyOf(Party party, std::string_view name) const {
    const MapObject* object = parts_->behind(party);
    if (!object) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(object->custom, name, &CustomProperty::name);
    return found == object->custom.end() ? std::nullopt : std::optional(found->value);
}

Layers Level::layer(std::string_view name) const {
    return static_cast<Layers>(layerBit(parts_->layers, name));
}

} // namespace carom
