#include "core/map/edit/edits.h"

#include "core/base/phrases.h"
#include "core/map/edit/pixels.h"
#include "core/map/edit/standing_place.h"
#include "core/map/prefabs/instances.h"
#include "core/map/validation.h"

#include <algorithm>
#include <set>

namespace carom {
namespace {

/// Adds the change of counters, and refuses a patch that brings in too many layers.
Result<Patch> finishObjectPatch(const Map& map, Patch patch, Counters counters) {
    std::set<std::string_view> layers;
    for (const auto& [before, after] : patch.objects) {
        counters.pass(after->id);
        if (!before || before->layer != after->layer) {
            layers.insert(after->layer);
        }
    }
    if (counters != map.counters) {
        patch.counters = {map.counters, counters};
    }
    layers.erase(worldLayer);
    layers.erase(bodyLayer);
    if (!layers.empty()) {
        Map changed = map;
        applyPatch(patch, changed);
        if (changed.layerNames().size() > limits::layers) {
            return failure(phrases::tooManyLayers, limits::layers);
        }
    }
    return patch;
}

/// A file may hold a duplicate id, but an edit must not create one.
Result<Patch> refuseTakenIds(const Map& map, Patch patch) {
    std::set<ObjectId> given;
    for (const auto& [before, after] : patch.objects) {
        if (after->id != before->id && !given.insert(after->id).second) {
            return failure(phrases::idTaken, toInteger(after->id));
        }
    }
    for (std::size_t i = 0; !given.empty() && i < map.objects.size(); ++i) {
        if (given.contains(map.objects[i]->id)) {
            return failure(phrases::idTaken, toInteger(map.objects[i]->id));
        }
    }
    return patch;
}

/// Rounds the numbers in `value` that differ from the current ones.
PropertyValue roundChanges(PropertyValue value, const PropertyValue& current) {
    const auto rounded = [](double number, double old) {
        return number == old ? number : roundEdited(number);
    };
    if (auto* number = std::get_if<double>(&value)) {
        *number = rounded(*number, std::get<double>(current));
    } else if (auto* vector = std::get_if<Vec2>(&value)) {
        *vector = {rounded(vector->x, std::get<Vec2>(current).x),
                   rounded(vector->z, std::get<Vec2>(current).z)};
    }
    return value;
}

/// Keeps from <= to after an edit of either. If they were equal, `to` follows `from`.
void keepRange(double& from, double& to, double oldFrom, double oldTo) {
    if (from != oldFrom && (oldFrom == oldTo || to < from)) {
        to = from;
    } else if (to != oldTo) {
        from = std::min(from, to);
    }
}

/// Sets what should follow from a change to one of a spawner's properties.
void settleSpawner(MapObject& object, const Spawner& old, const WorldSettings& world) {
    // Metres a second.
    constexpr double shotSpeed = 12;
    constexpr double driftSpeed = 3;
    Spawner& now = object.spawner;
    keepRange(now.minScale, now.maxScale, old.minScale, old.maxScale);
    keepRange(now.minSpeed, now.maxSpeed, old.minSpeed, old.maxSpeed);
    if (now.kind == old.kind || now.minSpeed != 0 || now.maxSpeed != 0 || object.velocity != Vec2{}) {
        return;
    }
    if (now.kind == SpawnerKind::Shot) {
        now.minSpeed = now.maxSpeed = shotSpeed;
    } else if (now.kind == SpawnerKind::Timed && world.gravity * object.gravityScale == Vec2{}) {
        now.minSpeed = now.maxSpeed = driftSpeed;
    }
}

/// For a property of which one object has several values.
Result<void> changeEachValue(MapObject& object, const ObjectProperty& property,
                             const std::function<PropertyValue(const PropertyValue&)>& change) {
    std::vector<PropertyValue> values = property.getEach(object);
    for (PropertyValue& value : values) {
        const PropertyValue changed = change(value);
        if (auto checked = checkValue(property, changed); !checked) {
            return checked;
        }
        value = roundChanges(changed, value);
    }
    property.setEach(object, values);
    return {};
}

Patch replaceTerrain(const Map& map, Terrain terrain) {
    Patch patch;
    if (terrain != *map.terrain) {
        patch.terrain = {map.terrain, std::make_shared<Terrain>(std::move(terrain))};
    }
    return patch;
}

} // namespace

std::vector<ObjectPtr> objectsWith(const Map& map, std::span<const ObjectKey> keys) {
    std::vector<ObjectKey> sorted(keys.begin(), keys.end());
    if (!std::ranges::is_sorted(sorted)) {
        std::ranges::sort(sorted);
    }
    std::vector<ObjectPtr> found;
    auto next = map.objects.begin();
    for (const ObjectKey key : sorted) {
        if (next != map.objects.end() && (*next)->key < key) {
            next = std::ranges::lower_bound(next, map.objects.end(), key, {}, &MapObject::key);
        }
        if (next != map.objects.end() && (*next)->key == key) {
            found.push_back(*next++);
        }
    }
    return found;
}

Result<Patch> addObjects(const Map& map, std::vector<MapObject> objects) {
    if (map.objects.size() + objects.size() > limits::objects) {
        return failure(phrases::tooManyObjects, limits::objects);
    }
    makeNewInstances(map, objects);
    Patch patch;
    Counters counters = map.counters;
    for (MapObject& object : objects) {
        object.id = counters.takeId();
        object.key = counters.takeKey();
        if (auto checked = checkGeometry(object); !checked) {
            return tl::unexpected(checked.error());
        }
        patch.objects.push_back({nullptr, std::make_shared<MapObject>(std::move(object))});
    }
    return finishObjectPatch(map, std::move(patch), counters);
}

Patch removeObjects(const Map& map, std::span<const ObjectKey> keys) {
    Patch patch;
    for (ObjectPtr& object : objectsWith(map, keys)) {
        patch.objects.push_back({std::move(object), nullptr});
    }
    return patch;
}

Result<Patch> changeObjects(const Map& map, std::span<const ObjectKey> keys,
                            const std::function<void(MapObject&)>& change) {
    Patch patch;
    for (ObjectPtr& before : objectsWith(map, keys)) {
        auto after = std::make_shared<MapObject>(*before);
        change(*after);
        if (after->position != before->position || after->shapes != before->shapes) {
            fitBounds(*after);
        }
        if (*after == *before) {
            continue;
        }
        if (auto checked = checkGeometry(*after); !checked) {
            return tl::unexpected(checked.error());
        }
        patch.objects.push_back({std::move(before), std::move(after)});
    }
    return finishObjectPatch(map, std::move(patch), map.counters);
}

Result<Patch> moveObjects(const Map& map, std::span<const ObjectKey> keys, Vec2 by) {
    return changeObjects(map, keys, [by](MapObject& object) { translate(object, by); });
}

Result<Patch> setProperty(const Map& map, std::span<const ObjectKey> keys, const ObjectProperty& property,
                          const PropertyValue& value) {
    return checkValue(property, value).and_then([&] {
        return changeProperty(map, keys, property, [&](const PropertyValue& /*old*/) { return value; });
    });
}

Result<Patch> changeProperty(const Map& map, std::span<const ObjectKey> keys, const ObjectProperty& property,
                             const std::function<PropertyValue(const PropertyValue&)>& change) {
    Result<void> checked;
    Result<Patch> patch = changeObjects(map, keys, [&](MapObject& object) {
        if (checked && property.getEach) {
            checked = changeEachValue(object, property, change);
        } else if (checked && property.appliesTo(object)) {
            const PropertyValue old = property.get(object);
            const PropertyValue value = change(old);
            if (checked = checkValue(property, value); checked) {
                const Spawner spawner = object.spawner;
                property.set(object, roundChanges(value, old));
                settleSpawner(object, spawner, map.settings.world);
            }
        }
    });
    return checked.and_then([&] { return std::move(patch); }).and_then([&](Patch made) {
        return refuseTakenIds(map, std::move(made));
    });
}

Result<Patch> setCustomProperty(const Map& map, std::span<const ObjectKey> keys, const std::string& name,
                                const std::optional<CustomValue>& value) {
    return changeObjects(map, keys, [&](MapObject& object) { setCustom(object, name, value); });
}

Result<Patch> setCustomProperty(const Map& map, const std::string& name,
                                const std::optional<CustomValue>& value) {
    MapSettings settings = map.settings;
    setCustom(settings.custom, name, value);
    return changeSettings(map, std::move(settings));
}

Result<Patch> orderBounds(const Map& map, std::span<const ObjectKey> keys) {
    return changeObjects(map, keys, [](MapObject& object) {
        object.bounds = object.extent();
        object.height = {std::min(object.height.min, object.height.max),
                         std::max(object.height.min, object.height.max)};
    });
}

Result<Patch> setProperty(const Map& map, const MapProperty& property, const PropertyValue& value) {
    // Their origin depends on the objects, which a property of the settings does not see.
    if (property.key == "pixels") {
        return setHasPixels(map, std::get<bool>(value));
    }
    return checkValue(property, value).and_then([&] {
        MapSettings settings = map.settings;
        property.set(settings, roundChanges(value, property.get(settings)));
        return changeSettings(map, std::move(settings));
    });
}

Result<Patch> setProperty(const Map& map, std::size_t rule, const RuleProperty& property,
                          const PropertyValue& value) {
    return checkValue(property, value).and_then([&] {
        MapSettings settings = map.settings;
        if (rule < settings.game.rules.size()) {
            property.set(settings.game.rules[rule], value);
        }
        return changeSettings(map, std::move(settings));
    });
}

Result<Patch> addRule(const Map& map, Rule rule) {
    if (map.settings.game.rules.size() >= limits::rules) {
        return failure(phrases::tooManyRules, limits::rules);
    }
    MapSettings settings = map.settings;
    settings.game.rules.push_back(std::move(rule));
    return changeSettings(map, std::move(settings));
}

Result<Patch> removeRule(const Map& map, std::size_t rule) {
    MapSettings settings = map.settings;
    if (std::vector<Rule>& rules = settings.game.rules; rule < rules.size()) {
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(rule));
    }
    return changeSettings(map, std::move(settings));
}

Result<Patch> changeSettings(const Map& map, MapSettings settings) {
    for (const MapProperty& property : mapProperties()) {
        if (auto checked = checkValue(property, property.get(settings)); !checked) {
            return tl::unexpected(checked.error());
        }
    }
    const Vec2 startMove = settings.startPoint.onGround() - map.settings.startPoint.onGround();
    Result<Patch> patch = startMove == Vec2{} ? Patch() : moveObjects(map, charactersOnStart(map), startMove);
    if (patch && settings != map.settings) {
        patch->settings = {map.settings, std::move(settings)};
    }
    return patch;
}

Result<Patch> resizeTerrain(const Map& map, std::int64_t width, std::int64_t height, double cellSize) {
    constexpr Range sides{0, limits::terrainCells};
    const Vec2 size{static_cast<double>(width), static_cast<double>(height)};
    if (auto checked =
            checkPoint(size, sides).and_then([&] { return checkRange(cellSize, sizeRange, Unit::Metres); });
        !checked) {
        return tl::unexpected(checked.error());
    }
    if (width * height > limits::terrainCells) {
        return failure(phrases::tooManyCells, limits::terrainCells);
    }
    Terrain terrain{width, height, cellSize == map.terrain->cellSize ? cellSize : roundEdited(cellSize),
                    map.terrain->rows};
    terrain.rows.resize(height);
    for (std::vector<std::int64_t>& row : terrain.rows) {
        row.resize(width);
    }
    return replaceTerrain(map, std::move(terrain));
}

Patch paintTerrain(const Map& map, std::span<const Cell> cells, std::int64_t value) {
    Terrain terrain = *map.terrain;
    for (const Cell cell : cells) {
        if (terrain.valueAt(cell)) {
            terrain.rows[cell.row][cell.column] = value;
        }
    }
    return replaceTerrain(map, std::move(terrain));
}

} // namespace carom
