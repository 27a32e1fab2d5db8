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
    // ObjectKind has no value for a marker, and a game may switch over all its values.
    std::erase_if(loaded->map.objects, [](const ObjectPtr& object) { return object->isMarker(); });
    return std::move(loaded->map);
}

} // namespace

Level::Parts::Parts(Map loaded)
    : map(std::move(loaded)), world(compileWorld(map)), names(map), layers(map.layerNames()) {}

const MapObject* Level::Parts::drawn(ObjectId id) const {
    const MapObject* object = names.behind(id);
    return object != nullptr && object->id == id ? object : nullptr;
}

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

std::vector<ObjectId> Level::objects() const {
    std::vector<ObjectId> ids(parts_->map.objects.size());
    std::ranges::transform(parts_->map.objects, ids.begin(), &MapObject::id);
    return ids;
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
    const MapObject* object = parts_->names.behind(party);
    return object ? object->type : std::string_view();
}

std::string_view Level::nameOf(Party party) const {
    const MapObject* object = parts_->names.behind(party);
    return object ? object->name : std::string_view();
}

std::optional<Level::Property> Level::propertyOf(Party party, std::string_view name) const {
    const MapObject* object = parts_->names.behind(party);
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
